/** A steering axis runs over the integers from minus this to this. */
export const AXIS_MAX = 127;

/** The most buttons that a game can define: with the boost, they fill one byte of a capture. */
export const MAX_BUTTONS = 7;

/** The controls for one step. Integers, so that a recording of them is exact. */
export interface InputState {
  moveX: number;
  moveY: number;
  boost: boolean;
  /** Where the player aims, for a game that asks; both 0 for nowhere. */
  aimX: number;
  aimY: number;
  /** One bit for each of the game's own buttons. Read and write them through `defineButton`. */
  buttons: number;
}

/** Controls at rest. */
export function makeInput(): InputState {
  return { moveX: 0, moveY: 0, boost: false, aimX: 0, aimY: 0, buttons: 0 };
}
