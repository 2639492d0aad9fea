import { defineState } from '../core/registry/index.ts';

/** The buttons that were down in the last step, and those that went down for this one. */
export const pressed = defineState('pressed', () => ({ down: 0, fresh: 0 }));

/** Notes a step's buttons, before the rules read them. */
export function notePresses(buttons: number): void {
  const state = pressed();
  state.fresh = buttons & ~state.down;
  state.down = buttons;
}
