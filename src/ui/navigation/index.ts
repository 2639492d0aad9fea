// Lets every device work whichever screen is showing, and pause the flight.

import { setPaused } from '../../engine/index.ts';
import { catchBrowserBack } from './back-button.ts';
import { goBack, type Host } from './host.ts';
import { listenToKeys } from './keys.ts';
import { listenToPads } from './pads.ts';
import { listenToPointer } from './pointer.ts';
import { PressGuard } from './press-guard.ts';

/** What the interface does for navigation once it has started. */
interface Navigation {
  /** Call it every frame. */
  pollPads: () => void;
  /** Call it after the screens have been brought up to date. `isCovered`: a page or a question is showing. */
  followScreens: (isCovered: boolean) => void;
}

function pauseWhenAway(host: Host): void {
  const pause = (): void => {
    setPaused(host.canPause());
    host.refresh();
  };
  window.addEventListener('blur', pause);
  // Off the stage, a cancel is only the browser taking a swipe for a scroll.
  window.addEventListener('pointercancel', ({ target }) => {
    if (target instanceof Element && target.closest('#stage')) pause();
  });
  window.addEventListener('gamepaddisconnected', pause);
  document.addEventListener('visibilitychange', () => document.hidden && pause());
}

/** Starts listening. */
export function startNavigation(ui: Omit<Host, 'guard'>): Navigation {
  const host = { ...ui, guard: new PressGuard(ui.root) };
  listenToKeys(host);
  listenToPointer(host);
  pauseWhenAway(host);
  const followHistory = catchBrowserBack(() => {
    const screen = host.showing();
    if (screen) goBack(screen);
  });
  return {
    pollPads: listenToPads(host),
    followScreens(isCovered) {
      host.guard.watch(host.showing());
      followHistory(isCovered);
    },
  };
}
