import type { Intent } from './device.ts';
import { GAMEPADS } from './gamepad.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';
import { type InputSource, setSteering } from './source.ts';
import { listenToTouch } from './touch.ts';

/** The player's keyboard and gamepads, and mouse and touch on `surface`, as one source. Aborting lets them go. */
export function createControls(
  surface: HTMLElement,
  signal = new AbortController().signal,
): InputSource {
  // The mouse is last, since it steers only when nothing else does.
  const devices = [
    listenToKeyboard(signal),
    GAMEPADS,
    listenToTouch(surface, signal),
    listenToPointer(surface, signal),
  ];
  const intent: Intent = { x: 0, y: 0, boost: false };
  // A phone may hide the page without taking its focus.
  for (const away of ['blur', 'visibilitychange'])
    window.addEventListener(away, () => devices.forEach((device) => device.releaseAll()), {
      signal,
    });

  return {
    sample(input) {
      intent.x = intent.y = 0;
      intent.boost = false;
      if (!signal.aborted) for (const device of devices) device.read(intent);
      setSteering(input, intent.x, intent.y);
      input.boost = intent.boost;
    },
  };
}
