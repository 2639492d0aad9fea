import { magnitude } from '../core/math/index.ts';
import { AXIS_MAX, type InputState } from '../core/state/index.ts';

/** Whoever flies the ship: the player's devices, an autopilot, or a recording. */
export interface InputSource {
  /** Called before each step, to set every field of that step's input. */
  sample(input: InputState): void;
  /** Called each frame in which the run waits for a choice. It may answer with `sendCommand`. */
  decide?(): void;
}

/** One axis of the direction (x, y), which is cut to a length of 1. */
const quantise = (axis: number, x: number, y: number): number =>
  Math.round(axis * (AXIS_MAX / Math.max(1, magnitude(x, y)))) | 0;

/** Steers along (x, y), at full thrust for a length of 1 or more. */
export function setSteering(input: InputState, x: number, y: number): void {
  input.moveX = quantise(x, x, y);
  input.moveY = quantise(y, x, y);
}

/** Aims along (x, y), fully for a length of 1 or more. */
export function setAim(input: InputState, x: number, y: number): void {
  input.aimX = quantise(x, x, y);
  input.aimY = quantise(y, x, y);
}
