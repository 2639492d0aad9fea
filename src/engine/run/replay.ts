import {
  AIM_BYTES,
  type Capture,
  describeCut,
  HASH_INTERVAL,
  periodicHash,
  STEP,
} from '../capture/capture.ts';
import { digestState } from '../capture/digest.ts';
import { validate } from '../core/misuse.ts';
import { hashState } from '../core/registry/index.ts';
import { game, type InputState } from '../core/state/index.ts';
import { runCommand } from './commands.ts';
import { startNewGame } from './lifecycle.ts';
import { type Replay, runner } from './rules.ts';
import { takeStep } from './step.ts';

/** How a replay came out. Steps are counted as `game._simFrame` counts them. */
export interface Verdict {
  outcome: 'matched' | 'differs' | 'threw';
  /** The last step if it matched; else the one at which it was seen to go wrong. */
  step: number;
  /** The last step at which the hash of the whole state agreed; null if none did. */
  agreedAt: number | null;
  /** If it matched a capture that holds only the first part of its run, the limit that ended it. */
  cut?: Capture['cut'];
  /** All that, in words. */
  summary: string;
  /** What the rules threw. */
  error?: unknown;
}

/** What a replay tells its owner. */
export interface ReplayObserver {
  /** The capture has run out or gone wrong. The run stays as it is, and takes no more steps. */
  judged?(verdict: Verdict): void;
  /** The run has been ended or replaced, with or without a verdict. */
  left?(): void;
}

/** One playing of a capture, which it checks step by step. */
class Playback implements Replay {
  verdict: Verdict | undefined;
  readonly #capture: Capture;
  readonly #observer: ReplayObserver;
  #steps = 0;
  #commands = 0;
  #agreedAt: number | null = null;

  constructor(capture: Capture, observer: ReplayObserver) {
    validate(
      capture?.track instanceof Int8Array,
      'A replay takes a capture, as from readCapture().',
    );
    this.#capture = capture;
    this.#observer = observer;
  }

  get isOver(): boolean {
    return this.verdict !== undefined;
  }

  start(): void {
    try {
      startNewGame(structuredClone(this.#capture.runDef));
      runner.replay = this;
      this.afterStep();
    } catch (error) {
      this.fail(error);
    }
  }

  sample(input: InputState): void {
    const { track, aim } = this.#capture;
    input.aimX = aim?.[this.#steps * AIM_BYTES] ?? 0;
    input.aimY = aim?.[this.#steps * AIM_BYTES + 1] ?? 0;
    const at = this.#steps++ * STEP.bytes;
    input.moveX = track[at + STEP.moveX]!;
    input.moveY = track[at + STEP.moveY]!;
    input.boost = (track[at + STEP.boost]! & 1) === 1;
    input.buttons = (track[at + STEP.boost]! & 0xff) >> 1;
  }

  /** The commands follow at once, so no menu ever waits for one. */
  afterStep(): void {
    const { track, commands, threw } = this.#capture;
    const isLast = this.#steps * STEP.bytes === track.length;
    if (!(isLast && threw)) this.#checkStep();
    while (!this.isOver && commands[this.#commands]?.at === this.#steps) {
      const { name, value } = commands[this.#commands++]!;
      runCommand(name, value);
    }
    if (isLast) this.#checkEnd();
    else if (game.phase !== 'playing')
      this.#differ(`the capture flies on, but this run is in the phase "${game.phase}"`);
  }

  fail(error: unknown): void {
    const step = game._simFrame + (runner.inside === 'step' ? 1 : 0);
    const before = this.#capture.threw ? 'The recorded run also threw' : 'The recorded run did not';
    this.#judge('threw', `Throws at step ${step}: ${String(error)}. ${before}.`, { step, error });
  }

  leave(): void {
    this.#observer.left?.();
  }

  #checkStep(): void {
    const { track, hashes } = this.#capture;
    const steps = this.#steps;
    if (steps > 0 && (track[(steps - 1) * STEP.bytes + STEP.digest]! & 0xff) !== digestState())
      this.#differ('the ship, the generator or an enemy is not as recorded');
    else if (steps % HASH_INTERVAL === 0)
      this.#checkHash(hashes[steps / HASH_INTERVAL], periodicHash);
  }

  #checkHash(recorded: string | undefined, hash: () => string): void {
    if (recorded === undefined) return;
    if (recorded === hash()) this.#agreedAt = game._simFrame;
    else if (this.#agreedAt === null) this.#differ('the run starts from another state');
    else this.#differ('the hash of the whole state is not as recorded', 'by');
  }

  #checkEnd(): void {
    if (this.#capture.threw) this.#differ('the recorded run threw here, and this one does not');
    this.#checkHash(this.#capture.endHash, hashState);
    const { cut } = this.#capture;
    const step = game._simFrame;
    if (cut)
      this.#judge('matched', `Matches up to step ${step}. ${describeCut(this.#capture)}`, { cut });
    else this.#judge('matched', `Matches the capture to its end, at step ${step}.`);
  }

  #differ(how: string, when = 'at'): void {
    const agreed = this.#agreedAt === null ? '' : ` Hashes last agreed at step ${this.#agreedAt}.`;
    this.#judge('differs', `Differs ${when} step ${game._simFrame}: ${how}.${agreed}`);
  }

  /** The first verdict stands. */
  #judge(outcome: Verdict['outcome'], summary: string, details: Partial<Verdict> = {}): void {
    if (this.verdict) return;
    this.verdict = { outcome, step: game._simFrame, agreedAt: this.#agreedAt, summary, ...details };
    this.#observer.judged?.(this.verdict);
  }
}

/** Replaces the run with a capture, which `gameLoopTick` then plays under the present rules. */
export function playCapture(capture: Capture, observer: ReplayObserver = {}): void {
  new Playback(capture, observer).start();
}

/** Replaces the run with a capture, and plays all of it now, under the present rules. */
export function checkCapture(capture: Capture): Verdict {
  const playback = new Playback(capture, {});
  playback.start();
  try {
    while (!playback.verdict) takeStep();
  } catch (error) {
    playback.fail(error);
  }
  return playback.verdict!;
}

/** Whether the run on show is a capture's, and not the player's own. */
export function isReplaying(): boolean {
  return runner.replay !== null;
}
