// What plugs into the loop: a game's rules, and an input source or a replay to fly the ship.

import { recordException } from '../capture/recorder.ts';
import { validate } from '../core/misuse.ts';
import { listeners } from '../core/signals.ts';
import type { InputState, RunDef } from '../core/state/index.ts';
import type { InputSource } from '../input/source.ts';

/** A choice made between two steps, such as the pick of a card. */
export interface Command {
  name: string;
  value: number;
  /** How many steps had been taken. Sent again at that point, it gives the same run. */
  step: number;
}

/** A game, as the loop sees it. */
export interface Rules {
  /** With `false`, the loop flies no ship and leaves the camera for the rules to move. */
  flight?: boolean;
  /** Sets up a run on fresh state. This is the place to subscribe to `Sig`: `loadState` calls it for that. */
  start(runDef: RunDef): void;
  /** One fixed step, after the ship has moved. */
  step(): void;
  /** Carries out a choice that was made with `sendCommand`. */
  command?(command: Command): void;
}

type Method = 'start' | 'step' | 'command';

/** A capture that is being played. It stands in for the input source and for every sender of commands. */
export interface Replay {
  /** Once it has its verdict, the run takes no more steps. */
  readonly isOver: boolean;
  /** Fills in the next step's recorded input. */
  sample(input: InputState): void;
  /** Checks the step against the capture, and carries out the commands that followed it. */
  afterStep(): void;
  /** The rules have thrown. */
  fail(error: unknown): void;
  /** The run has been ended or replaced. */
  leave(): void;
}

/** What the loop is running, who is flying, and which of the rules' methods is under way. */
export const runner: {
  rules: Rules | null;
  source: InputSource | null;
  replay: Replay | null;
  inside: Method | null;
  /** Whether the rules' listeners are still those that `start` subscribed. */
  areListenersFixed: boolean;
} = { rules: null, source: null, replay: null, inside: null, areListenersFixed: true };

/** Hands the loop a game. With none, it flies the ship alone. Returns the last one. */
export function setRules(rules: Rules | null): Rules | null {
  validate(
    rules === null || (typeof rules?.start === 'function' && typeof rules.step === 'function'),
    'setRules takes an object with the functions start and step, or null.',
  );
  const last = runner.rules;
  runner.rules = rules;
  return last;
}

/**
 * Says who flies the ship. With no source, `playerInput` keeps what the program writes there.
 * Returns the last one. The loop rounds and clamps the axes that a source writes.
 */
export function setInputSource(source: InputSource | null): InputSource | null {
  validate(
    source === null || typeof source?.sample === 'function',
    'setInputSource takes an object with the function sample, or null.',
  );
  const last = runner.source;
  runner.source = source;
  return last;
}

/**
 * Runs `work` as one of the rules' methods. A replay repeats the commands and new games that it
 * issues, so those are not recorded. An exception ends the capture.
 */
export function runAsRules(method: Method, work: () => void): void {
  const outer = runner.inside;
  runner.inside = method;
  if (!outer) listeners.haveChanged = false;
  try {
    work();
    runner.areListenersFixed =
      method === 'start' || (runner.areListenersFixed && !listeners.haveChanged);
    listeners.haveChanged = false;
  } catch (error) {
    recordException();
    runner.replay?.fail(error);
    throw error;
  } finally {
    runner.inside = outer;
  }
}
