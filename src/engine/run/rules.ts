import { CAPTURE_LIMITS } from '../capture/capture.ts';
import { recordCommand, recordException } from '../capture/recorder.ts';
import { demand } from '../core/misuse.ts';
import { game, type InputState, type RunDef, ship } from '../core/state/index.ts';
import { diagEvent } from '../diag/index.ts';
import type { InputSource } from '../input/source.ts';
import { clearInvulnerability } from '../player/invulnerability.ts';

/** A choice made between two steps, such as the pick of a card. */
export interface Command {
  name: string;
  value: number;
  /** How many steps had been taken. Sent again at that point, it gives the same run. */
  step: number;
}

/** A game, as the loop sees it. */
export interface Rules {
  /** Sets up a run on fresh state. This is the place to subscribe to `Sig`. */
  start(runDef: RunDef): void;
  /** One fixed step, after the ship has moved. */
  step(): void;
  /** Carries out a choice that was made with `sendCommand`. */
  command?(command: Command): void;
}

/** A capture that is being played. It stands in for the input source and for every sender of commands. */
export interface Replay {
  /** Once it has its verdict, the run takes no more steps. */
  readonly isOver: boolean;
  sample(input: InputState): void;
  afterStep(): void;
  fail(error: unknown): void;
  leave(): void;
}

/** The command by which the watchdog ends a stuck invulnerability. */
export const RESCUE = 'rescue';

/** What the loop is running, who is flying, and which of the rules' methods is under way. */
export const plugged: {
  rules: Rules | null;
  source: InputSource | null;
  replay: Replay | null;
  inside: keyof Rules | null;
} = { rules: null, source: null, replay: null, inside: null };

/** Hands the loop a game. With none, it flies the ship alone. */
export function setRules(rules: Rules | null): void {
  demand(
    rules === null || (typeof rules?.start === 'function' && typeof rules.step === 'function'),
    'setRules takes an object with the functions start and step, or null.',
  );
  plugged.rules = rules;
}

/** Says who flies the ship. With no source, `playerInput` keeps what the program writes there. */
export function setInputSource(source: InputSource | null): void {
  demand(
    source === null || typeof source?.sample === 'function',
    'setInputSource takes an object with the function sample, or null.',
  );
  plugged.source = source;
}

/** Does work that follows from the capture, and so is not recorded in it. An exception ends the capture. */
export function runAsRules(method: keyof Rules, work: () => void): void {
  const outer = plugged.inside;
  plugged.inside = method;
  try {
    work();
  } catch (error) {
    recordException();
    plugged.replay?.fail(error);
    throw error;
  } finally {
    plugged.inside = outer;
  }
}

/** Carries out a command, even during a replay. */
export function obey(name: string, value: number): void {
  if (!plugged.inside) recordCommand(name, value);
  runAsRules('command', () => {
    if (name === RESCUE) clearInvulnerability(ship);
    plugged.rules?.command?.({ name, value, step: game._simFrame });
  });
}

/** Gives the rules a choice, now, between two steps. While a capture plays it does nothing. */
export function sendCommand(name: string, value = 0): void {
  demand(
    typeof name === 'string' &&
      name.length <= CAPTURE_LIMITS.commandName &&
      typeof value === 'number',
    `sendCommand takes a name of at most ${CAPTURE_LIMITS.commandName} characters and a number.`,
  );
  demand(plugged.inside !== 'step', 'sendCommand was called inside a step. Call the rule itself.');
  if (!Number.isFinite(value)) diagEvent(`Ignored the command ${name}: its value is ${value}`);
  else if (plugged.inside || !plugged.replay) obey(name, value);
}
