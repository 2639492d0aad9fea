import { MicroSfx, type Pad, type PadButton, readEachPad } from '../../engine/index.ts';
import { chosen, findNearChoice, offerPadButton, scrollScreen } from '../kit/focus.ts';
import type { Screen } from '../screens/screen.ts';
import { type Host, isDirection, moveChoice, press, togglePause } from './host.ts';
import { PadPresses } from './pad-presses.ts';

/** The share of a region that a right stick fully over scrolls in a millisecond. */
const STICK_SCROLL = 0.002;
const IDLE_POLL_MS = 50;

function takeButton(host: Host, button: PadButton): boolean {
  const screen = host.showing();
  if (button === 'start') return togglePause(host);
  if (!screen) return false;
  if (isDirection(button)) return moveChoice(screen.element, button);
  if (button === 'south') return press(chosen);
  return press(findNearChoice(screen.element, `[data-pad="${button}"]`));
}

function takePresses(host: Host, pad: Pad, presses: PadPresses, at: number): void {
  const fresh = presses.read(pad, at);
  const index = presses.readButton(pad.buttons);
  if (fresh.length === 0 && index === undefined) return;
  // Some browsers count a pad's press as a gesture, but send no event for it.
  if (navigator.userActivation?.hasBeenActive) MicroSfx.unlock();
  // Like the pause key, a button that only pauses is never refused.
  const isGuarded = host.showing() !== null && fresh[0] !== 'start';
  const name = `pad ${index ?? fresh[0]}`;
  if (isGuarded && !host.guard.admits({ name, at, isOfFlight: true }))
    return presses.stopRepeating();
  if (index !== undefined && offerPadButton(index)) presses.stopRepeating();
  // A button may have two names, and must not act twice.
  else if (!fresh.some((button) => takeButton(host, button))) return;
  host.refresh();
}

/** Lets each pad work the screens, whatever the others hold. Pads send no events, so call the result every frame. */
export function listenToPads(host: Host): () => void {
  const pressesOf = new WeakMap<Pad, PadPresses>();
  let known: Screen | null = null;
  let polledAt = 0;

  function poll(): void {
    const now = performance.now();
    const screen = host.showing();
    for (const pad of readEachPad()) {
      if (!pressesOf.has(pad)) pressesOf.set(pad, new PadPresses());
      const presses = pressesOf.get(pad)!;
      if (screen !== known) presses.stopRepeating();
      if (screen && pad.scroll !== 0)
        scrollScreen(screen.element, pad.scroll * STICK_SCROLL * (now - polledAt));
      takePresses(host, pad, presses, now);
    }
    known = screen;
    polledAt = now;
  }

  // No frames run while the game loads, or after it has failed.
  setInterval(poll, IDLE_POLL_MS);
  return poll;
}
