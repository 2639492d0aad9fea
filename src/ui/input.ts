import { game } from '../engine/core/state/index.ts';
import { setPaused } from '../engine/run/lifecycle.ts';
import type { Screen } from './screens/screen.ts';

/** Whether the key was pressed on a control that is not ours, such as the diagnostics' buttons. */
function isForeign(event: KeyboardEvent, root: HTMLElement): boolean {
  const { target } = event;
  return target instanceof HTMLElement && target !== document.body && !root.contains(target);
}

/** Gives fresh key presses to the screen that is showing; `refresh` follows each one taken. */
export function listenToMenuKeys(
  root: HTMLElement,
  showing: () => Screen | null,
  refresh: () => void,
): void {
  window.addEventListener('keydown', (event) => {
    const screen = showing();
    if (!screen || event.ctrlKey || event.metaKey || event.altKey || isForeign(event, root)) return;
    if (event.repeat) {
      // Left alone, a held Enter or Space would press the focused button, and an arrow would scroll.
      if (event.key !== 'Tab') event.preventDefault();
    } else if (screen.onKey(event)) {
      event.preventDefault();
      refresh();
    }
  });
  // Browsers press a focused button when Space comes up, even if it went down in flight.
  root.addEventListener('keyup', (event) => {
    if (event.code === 'Space') event.preventDefault();
  });
}

/** Toggles the pause on Escape, and pauses when the player looks away, until `signal` aborts. */
export function listenForPause(refresh: () => void, signal: AbortSignal): void {
  const pause = (paused: boolean): void => {
    setPaused(paused);
    refresh();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && !event.repeat) pause(game.phase === 'playing');
  };
  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('blur', () => pause(true), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && pause(true), { signal });
}
