import { BUILD_ID } from '../core/config/index.ts';
import { hashState, registerState } from '../core/registry/index.ts';
import type { InputState, RunDef } from '../core/state/index.ts';
import { type Capture, CAPTURE_LIMITS, HASH_INTERVAL, periodicHash, STEP } from './capture.ts';
import { digestState } from './digest.ts';

type Recording = Omit<Capture, 'track'>;

/** Room for 18 minutes. It doubles when it is full, and serves one run after another. */
let track = new Int8Array(2 ** 16 * STEP.bytes);
let steps = 0;
let latest: Recording | null = null;
/** `latest`, for as long as it keeps up with the run. */
let open: Recording | null = null;

/** Drops the last run's capture, and begins that of a new one. */
export function beginRecording(runDef: RunDef): void {
  steps = 0;
  open = latest = {
    build: BUILD_ID,
    runDef: structuredClone(runDef),
    commands: [],
    hashes: [],
    threw: false,
  };
}

/** Keeps the capture as it is from now on. */
export function stopRecording(): void {
  open = null;
}

/** Ends the capture with the step or command that threw: what follows half a step cannot be replayed. */
export function recordException(): void {
  if (open) open.threw = true;
  stopRecording();
}

function cutRecording(limit: Capture['cut']): void {
  if (open) open.cut = limit;
  stopRecording();
}

/** Adds a command, before it is carried out. */
export function recordCommand(name: string, value: number): void {
  if (open?.commands.length === CAPTURE_LIMITS.commands) cutRecording('commands');
  open?.commands.push({ at: steps, name, value });
}

/** Adds a step, before it is taken. */
export function recordInput({ moveX, moveY, boost }: InputState): void {
  if (steps === CAPTURE_LIMITS.steps) cutRecording('steps');
  if (!open) return;
  const at = steps++ * STEP.bytes;
  if (at === track.length) {
    const full = track;
    (track = new Int8Array(2 * at)).set(full);
  }
  track[at + STEP.moveX] = moveX;
  track[at + STEP.moveY] = moveY;
  track[at + STEP.boost] = boost ? 1 : 0;
  track[at + STEP.digest] = 0;
}

/** Notes the state that the start, or the latest step, has left. */
export function recordState(): void {
  if (!open) return;
  if (steps > 0) track[(steps - 1) * STEP.bytes + STEP.digest] = digestState();
  if (steps % HASH_INTERVAL === 0) open.hashes.push(periodicHash());
}

/** A copy of the capture of the present run, or else of the last one; null before any. */
export function getCapture(): Capture | null {
  if (!latest) return null;
  const capture = { ...structuredClone(latest), track: track.slice(0, steps * STEP.bytes) };
  return open ? { ...capture, endHash: hashState() } : capture;
}

// It outlasts a reset, as one capture covers all the sectors of a run.
registerState('capture', {
  save: () => ({ track: track.slice(0, steps * STEP.bytes), latest, open }),
  load(saved) {
    ({ latest, open } = saved);
    steps = saved.track.length / STEP.bytes;
    if (track.length < saved.track.length) track = saved.track;
    else track.set(saved.track);
  },
});
