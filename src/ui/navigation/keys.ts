import { actionOf } from '../../engine/index.ts';
import { chosen, findNearChoice, scrollScreen } from '../kit/focus.ts';
import { shortcutPressedBy } from '../kit/shortcut-keys.ts';
import type { Direction } from '../kit/spatial.ts';
import type { Screen } from '../screens/screen.ts';
import { type Host, isDirection, moveChoice, press, togglePause } from './host.ts';

/** The arrows work the menus whatever they are bound to. */
const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
/** The share of a region that each of these keys scrolls. */
const PAGE_KEYS: Partial<Record<string, number>> = { PageUp: -0.8, PageDown: 0.8 };

/** Whether the key was pressed on a control that is not ours, such as the diagnostics' buttons. */
function isForeign({ target }: KeyboardEvent, root: HTMLElement): boolean {
  return target instanceof HTMLElement && target !== document.body && !root.contains(target);
}

/** Takes a key on a screen. Returns whether it was the screen's. */
function takeKey(screen: Screen, { code, key, repeat }: KeyboardEvent): boolean {
  const { element } = screen;
  const action = ARROWS[code] ?? actionOf(code);
  const scrolled = PAGE_KEYS[key];
  if (isDirection(action)) moveChoice(element, action);
  else if (scrolled) scrollScreen(element, scrolled);
  else if (repeat || (action === 'boost' && screen.interrupts)) return key !== 'Tab';
  else if (key === 'Enter' || code === 'Space') press(chosen);
  else if (action) return false;
  else return press(findNearChoice(element, `[data-key="${CSS.escape(shortcutPressedBy(code))}"]`));
  return true;
}

/** Lets the keyboard work the screen that is showing, and pause the flight. */
export function listenToKeys(host: Host): void {
  const { root, guard } = host;
  /** The screen on which the key that is repeating went down, and was not refused. */
  let pressedOn: Screen | null = null;

  function take(event: KeyboardEvent): boolean {
    const { code, key, repeat, timeStamp } = event;
    const screen = host.showing();
    const action = actionOf(code);
    const pauses = key === 'Escape' || action === 'pause';
    const isOurs = screen !== null && !isForeign(event, root);
    if (!repeat) {
      // Going back changes nothing, and is often done twice on purpose.
      const isRefused =
        isOurs &&
        !pauses &&
        !guard.admits({ name: code, at: timeStamp, isOfFlight: action !== undefined });
      pressedOn = isRefused ? null : screen;
    }
    if (screen !== pressedOn) return screen !== null && key !== 'Tab';
    if (isOurs && takeKey(screen, event)) return true;
    return pauses && !repeat && togglePause(host);
  }

  window.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !take(event)) return;
    event.preventDefault();
    host.refresh();
  });
  // Browsers press a focused button when Space comes up, even if it went down in flight.
  root.addEventListener('keyup', (event) => {
    if (event.code === 'Space') event.preventDefault();
  });
}
