// What the keyboard, the pads and the pointer all do to the interface.

import { game, MENU_STINGS, MicroSfx, setPaused } from '../../engine/index.ts';
import { findNearChoice, move } from '../kit/focus.ts';
import { BACK } from '../kit/prompts.ts';
import type { Direction } from '../kit/spatial.ts';
import type { Screen } from '../screens/screen.ts';
import type { PressGuard } from './press-guard.ts';

/** What navigation needs of the interface. */
export interface Host {
  root: HTMLElement;
  guard: PressGuard;
  showing(): Screen | null;
  /** Without an interface there would be no way out of a pause. */
  canPause(): boolean;
  /** Brings the screens up to date after a press. */
  refresh(): void;
}

/** Selects the control that closes a screen. */
export const BACK_BUTTON = `[data-key="${BACK.key}"]`;

/** Whether an action or a pad's button is one of the four directions. */
export const isDirection = (name: string | undefined): name is Direction =>
  name === 'up' || name === 'down' || name === 'left' || name === 'right';

/** Moves the choice, with its sound. Returns whether anything changed. */
export function moveChoice(screen: HTMLElement, direction: Direction): boolean {
  const hasMoved = move(screen, direction);
  if (hasMoved) MicroSfx.play(MENU_STINGS.move);
  return hasMoved;
}

/** Clicks a control. Returns whether there was one. */
export function press(control: HTMLElement | undefined): boolean {
  control?.click();
  return control !== undefined;
}

/** Presses whatever closes the screen. Returns whether it has such a control. */
export function goBack(screen: Screen): boolean {
  return press(findNearChoice(screen.element, BACK_BUTTON));
}

/** The pause key and button also resume, by way of whatever closes the screen. */
export function togglePause(host: Host): boolean {
  const screen = host.showing();
  if (game.phase === 'paused' && screen) return goBack(screen);
  setPaused(host.canPause());
  return game.phase === 'paused';
}
