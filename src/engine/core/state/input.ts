/** A steering axis runs over the integers from minus this to this. */
export const AXIS_MAX = 127;

/** The controls for one step. Integers, so that a recording of them is exact. */
export interface InputState {
  moveX: number;
  moveY: number;
  boost: boolean;
}

/** Controls at rest. */
export function makeInput(): InputState {
  return { moveX: 0, moveY: 0, boost: false };
}
