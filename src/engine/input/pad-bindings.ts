import { withDefaults, type KeyAction } from './bindings.ts';

/** The pad buttons of each action in flight, as indices into `Gamepad.buttons`. No button has two actions. */
export type PadBindings = Record<KeyAction, number[]>;

/** In the W3C standard layout: the direction pad, the triggers and bumpers, Start and Select. */
export const DEFAULT_PAD_BINDINGS = {
  up: [12],
  left: [14],
  down: [13],
  right: [15],
  boost: [7, 6, 5, 4],
  pause: [9, 8],
} as PadBindings;

/** The system keeps this one for its own menu. */
const HOME_BUTTON = 16;

/** The pad bindings in force. */
export let padBindings: PadBindings = { ...DEFAULT_PAD_BINDINGS };

/** Puts pad bindings in force. */
export function setPadBindings(next: PadBindings): void {
  padBindings = withDefaults(next, DEFAULT_PAD_BINDINGS);
}

/** Whether a pad's button may be given an action. */
export function isPadBindable(button: number): boolean {
  return Number.isInteger(button) && button >= 0 && button !== HOME_BUTTON;
}
