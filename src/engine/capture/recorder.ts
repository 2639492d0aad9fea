import { BUILD_ID } from '../core/config/index.ts';
import { hashState, registerState } from '../core/registry/index.ts';
import type { InputState, RunDef } from '../core/state/index.ts';
import {
  AIM_BYTES,
  type Capture,
  CAPTURE_LIMITS,
  HASH_INTERVAL,
  periodicHash,
  STEP,
} from './capture.ts';
import { digestState } from './digest.ts';

type Recording = Omit<Capture, 'track' | 'aim'>;

/** Room for 18 minutes. It doubles when it is full, and serves one run after another. */
let track: Int8Array = new Int8Array(2 ** 16 * STEP.bytes);
/** It is empty until the run is first aimed. */
let aim: Int8Array = new Int8Array();
let steps = 0;
/** Whether a step has had an aim or a button. Those double what a step can cost in the file. */
let isWide = false;
let latest: Recording | null = null;
/** `latest` while it is still being recorded; null once it has been stopped or cut. */
let open: Recording | null = null;

/** Drops the last run's capture, and begins that of a new one. */
export function beginRecording(runDef: RunDef): void {
  steps = 0;
  aim = new Int8Array();
  isWide = false;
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

/** A copy of `length` bytes, with zeros past the end. */
function resized(bytes: Int8Array, length: number): Int8Array {
  const copy = new Int8Array(length);
  copy.set(bytes.subarray(0, length));
  return copy;
}

function recordAim(x: number, y: number): void {
  const at = steps * AIM_BYTES;
  if (at >= aim.length) aim = resized(aim, 2 * (at + AIM_BYTES));
  aim[at] = x;
  aim[at + 1] = y;
}

/** Adds a step, before it is taken. */
export function recordInput({ moveX, moveY, boost, aimX, aimY, buttons }: InputState): void {
  const isAimed = aimX !== 0 || aimY !== 0;
  isWide ||= isAimed || buttons !== 0;
  if (steps >= CAPTURE_LIMITS.steps / (isWide ? 2 : 1)) cutRecording('steps');
  if (!open) return;
  if (isAimed) recordAim(aimX, aimY);
  const at = steps++ * STEP.bytes;
  if (at === track.length) track = resized(track, 2 * at);
  track[at + STEP.moveX] = moveX;
  track[at + STEP.moveY] = moveY;
  track[at + STEP.boost] = (buttons << 1) | (boost ? 1 : 0);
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
  const capture: Capture = {
    ...structuredClone(latest),
    track: track.slice(0, steps * STEP.bytes),
  };
  if (aim.length > 0) capture.aim = resized(aim, steps * AIM_BYTES);
  return open ? { ...capture, endHash: hashState() } : capture;
}

// It outlasts a reset, as one capture covers all the sectors of a run.
registerState('capture', {
  save: () => ({ track: track.slice(0, steps * STEP.bytes), aim, isWide, latest, open }),
  load(saved) {
    ({ aim, isWide, latest, open } = saved);
    steps = saved.track.length / STEP.bytes;
    if (track.length < saved.track.length) track = saved.track;
    else track.set(saved.track);
  },
});
