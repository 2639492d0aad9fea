import { magnitude } from '../core/math/index.ts';
import { AXIS_MAX, type InputState } from '../core/state/index.ts';

/** Whoever flies the ship: the player's devices, an autopilot, or a recording. */
export interface InputSource {
  /** Called before each step, to set every field of that step's input. */
  sample(input: InputState): void;
  /** Called each frame in which the run waits for a choice. It may answer with `sendCommand`. */
  decide?(): void;
}

/** Steers along (x, y), at full thrust for a length of 1 or more. */
export function setSteering(input: InputState, x: number, y: number): void {
  const scale = AXIS_MAX / Math.max(1, magnitude(x, y));
  input.moveX = Math.round(x * scale) | 0;
  input.moveY = Math.round(y * scale) | 0;
}
