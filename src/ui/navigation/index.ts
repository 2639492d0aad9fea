// Lets the keyboard and the gamepad work whichever screen is showing, and pause the flight.

import { MicroSfx } from '../../engine/audio/micro-sfx.ts';
import { MENU_STINGS } from '../../engine/audio/stings/menu.ts';
import { game } from '../../engine/core/state/index.ts';
import { actionOf } from '../../engine/input/bindings.ts';
import { type PadButton, readPads } from '../../engine/input/gamepad.ts';
import { setPaused } from '../../engine/run/lifecycle.ts';
import { choose, chosen, controlAt, findNearChoice, move, scrollScreen } from '../kit/focus.ts';
import { BACK } from '../kit/prompts.ts';
import type { Direction } from '../kit/spatial.ts';
import type { Screen } from '../screens/screen.ts';
import { PadPresses } from './pad-presses.ts';

/** What navigation needs of the interface. */
interface Host {
  root: HTMLElement;
  showing(): Screen | null;
  /** Without an interface there would be no way out of a pause. */
  canPause(): boolean;
  /** Brings the screens up to date after a press. */
  refresh(): void;
}

/** The arrows work the menus whatever they are bound to. */
const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
const BACK_BUTTON = `[data-key="${BACK.key}"]`;
/** The share of a region that each of these keys scrolls. */
const PAGE_KEYS: Partial<Record<string, number>> = { PageUp: -0.8, PageDown: 0.8 };
/** The share of a region that a right stick fully over scrolls in a millisecond. */
const STICK_SCROLL = 0.002;
/** Milliseconds for which a screen that interrupts is deaf to a pad's buttons. */
const PAD_GUARD_MS = 300;
const IDLE_POLL_MS = 50;

const isDirection = (name: string | undefined): name is Direction =>
  name === 'up' || name === 'down' || name === 'left' || name === 'right';

/** Whether the key was pressed on a control that is not ours, such as the diagnostics' buttons. */
function isForeign({ target }: KeyboardEvent, root: HTMLElement): boolean {
  return target instanceof HTMLElement && target !== document.body && !root.contains(target);
}

function moveChoice(screen: HTMLElement, direction: Direction): boolean {
  const hasMoved = move(screen, direction);
  if (hasMoved) MicroSfx.play(MENU_STINGS.move);
  return hasMoved;
}

/** Every device ends in a click. It is heard before its effect, which may relabel the button. */
function soundPress({ target }: Event): void {
  const pressed = target instanceof Element && target.closest('.screen button');
  if (!pressed) return;
  if (pressed.matches('[aria-disabled="true"]')) MicroSfx.play(MENU_STINGS.refuse);
  else MicroSfx.play(pressed.matches(BACK_BUTTON) ? MENU_STINGS.back : MENU_STINGS.confirm);
}

function press(control: HTMLElement | undefined): boolean {
  control?.click();
  return control !== undefined;
}

/** The pause key and button also resume, by way of whatever closes the screen. */
function togglePause(host: Host): boolean {
  const screen = host.showing();
  if (game.phase === 'paused' && screen) return press(findNearChoice(screen.element, BACK_BUTTON));
  setPaused(host.canPause());
  return game.phase === 'paused';
}

/** Takes a key on a screen. Returns whether it was the screen's. */
function takeKey(screen: Screen, { code, key, repeat }: KeyboardEvent): boolean {
  const { element } = screen;
  const direction = ARROWS[code] ?? actionOf(code);
  const scrolled = PAGE_KEYS[key];
  // A key that steers is never a shortcut: it may be pressed just as the screen appears.
  if (isDirection(direction)) moveChoice(element, direction);
  else if (scrolled) scrollScreen(element, scrolled);
  else if (repeat || (direction === 'boost' && screen.interrupts)) return key !== 'Tab';
  else if (key === 'Enter' || code === 'Space') press(chosen);
  else {
    const shortcut = `[data-key="${CSS.escape(code.replace(/^Numpad(?=\d)/, 'Digit'))}"]`;
    return press(findNearChoice(element, shortcut));
  }
  return true;
}

function listenToKeys(host: Host): void {
  const { root } = host;
  /** The screen on which the key that is repeating went down. */
  let pressedOn: Screen | null = null;

  function take(event: KeyboardEvent): boolean {
    const screen = host.showing();
    if (!event.repeat) pressedOn = screen;
    else if (screen !== pressedOn) return screen !== null && event.key !== 'Tab';
    if (screen && !isForeign(event, root) && takeKey(screen, event)) return true;
    const pauses = event.key === 'Escape' || actionOf(event.code) === 'pause';
    return pauses && !event.repeat && togglePause(host);
  }

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || !take(event)) return;
    event.preventDefault();
    host.refresh();
  };
  window.addEventListener('keydown', onKeyDown);
  // Browsers press a focused button when Space comes up, even if it went down in flight.
  root.addEventListener('keyup', (event) => {
    if (event.code === 'Space') event.preventDefault();
  });
}

function listenToPointer(host: Host): void {
  const { root } = host;
  root.addEventListener('click', soundPress, { capture: true });
  root.addEventListener('click', () => host.refresh());
  // The boost is the right button, and Windows opens its menu on the release.
  root.addEventListener('contextmenu', (event) => event.preventDefault());
  root.addEventListener('focusin', ({ target }) => {
    const control = controlAt(target);
    if (control && control !== chosen && control.closest('.screen')) choose(control);
  });
  // A pointer with a button down is still steering, not choosing.
  root.addEventListener('pointermove', ({ target, buttons }) => {
    const control = controlAt(target);
    if (buttons === 0 && control !== chosen && control?.closest('.screen')) choose(control);
  });
}

function pauseWhenAway(host: Host): void {
  const pause = (): void => {
    setPaused(host.canPause());
    host.refresh();
  };
  window.addEventListener('blur', pause);
  window.addEventListener('pointercancel', pause);
  window.addEventListener('gamepaddisconnected', pause);
  document.addEventListener('visibilitychange', () => document.hidden && pause());
}

function takePadButton(host: Host, button: PadButton): boolean {
  const screen = host.showing();
  if (button === 'start') return togglePause(host);
  if (!screen) return false;
  if (isDirection(button)) return moveChoice(screen.element, button);
  if (button === 'south') return press(chosen);
  return press(findNearChoice(screen.element, `[data-pad="${button}"]`));
}

/** Starts listening. Pads send no events, so call the result every frame. */
export function startNavigation(host: Host): () => void {
  listenToKeys(host);
  listenToPointer(host);
  pauseWhenAway(host);

  const presses = new PadPresses();
  let known: Screen | null = null;
  let deafUntil = 0;
  let polledAt = 0;
  const poll = (): void => {
    const now = performance.now();
    const screen = host.showing();
    if (screen !== known) {
      known = screen;
      deafUntil = screen?.interrupts ? now + PAD_GUARD_MS : 0;
      presses.stopRepeating();
    }
    const pads = readPads();
    const fresh = presses.read(pads, now);
    // Some browsers count a pad's press as a gesture, but send no event for it.
    if (fresh.length > 0 && navigator.userActivation?.hasBeenActive) MicroSfx.unlock();
    const scrolled = pads.scroll * STICK_SCROLL * (now - polledAt);
    polledAt = now;
    if (screen && scrolled !== 0) scrollScreen(screen.element, scrolled);
    // One button of an unknown pad has two names, and must not act twice.
    if (now >= deafUntil && fresh.some((button) => takePadButton(host, button))) host.refresh();
  };
  // No frames run while the game loads, or after it has failed.
  setInterval(poll, IDLE_POLL_MS);
  return poll;
}
