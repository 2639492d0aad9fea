import { SIM_DT } from '../core/config/index.ts';
import { hashState } from '../core/registry/index.ts';
import type { RunDef } from '../core/state/index.ts';

/** The most that a capture holds: ten hours of steps (five with an aim or buttons), in a file of 10 MB. */
export const CAPTURE_LIMITS = {
  steps: 10 * 60 * 60 * 60,
  bytes: 10_000_000,
  commands: 10_000,
  commandName: 32,
} as const;

/** The bytes of one step in a track, and what each holds. The axes are signed; `boost` has the buttons above it. */
export const STEP = { moveX: 0, moveY: 1, boost: 2, digest: 3, bytes: 4 } as const;

/** The bytes of one step's aim, which are its two axes. */
export const AIM_BYTES = 2;

/** The steps from one hash of the whole state to the next. */
export const HASH_INTERVAL = 300;

/** Longer lists are sampled, so that a periodic hash costs a crowded frame no more than a calm one. */
const HASHED_ITEMS = 128;

/** All that decided a run, and enough of what came of it to tell whether a second run agrees. */
export interface Capture {
  /** The `BUILD_ID` of the code that ran it. */
  build: string;
  runDef: RunDef;
  /** Four bytes a step: the two axes, the boost and buttons, and a digest of the state that followed. */
  track: Int8Array;
  /** Two bytes a step, if the run was ever aimed. */
  aim?: Int8Array;
  /** `at` is how many of the track's steps came before. */
  commands: { at: number; name: string; value: number }[];
  /** The state at the start, and after every 300th step. */
  hashes: string[];
  /** `hashState()` at the very end, if the run was still there when the capture was taken. */
  endHash?: string;
  /** Whether the last step or command threw an exception. */
  threw: boolean;
  /** The limit that ended the capture, if the run went on past one. */
  cut?: 'steps' | 'commands';
}

/** Why a capture covers only the first part of its run, in a sentence; undefined if it covers all. */
export function describeCut({ cut, track }: Capture): string | undefined {
  const hours = Math.round((track.length / STEP.bytes) * (SIM_DT / 3600));
  const limit = cut === 'steps' ? `${hours} hours` : '10,000 commands';
  return cut && `The capture was cut at its limit of ${limit}, and the run went on without it.`;
}

/** The hash that a capture keeps every `HASH_INTERVAL` steps. */
export function periodicHash(): string {
  return hashState(HASHED_ITEMS);
}
