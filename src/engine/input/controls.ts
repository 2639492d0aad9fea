import type { Intent } from './device.ts';
import { listenToPads } from './gamepad.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';
import { type InputSource, setSteering } from './source.ts';
import { SteeringPicker } from './steering-picker.ts';
import { listenToTouch } from './touch.ts';

/** The player's keyboard and gamepads, and mouse and touch on `surface`, as one source. Aborting lets them go. */
export function createControls(
  surface: HTMLElement,
  signal = new AbortController().signal,
): InputSource {
  const devices = [
    listenToKeyboard(signal),
    listenToPads(),
    listenToTouch(surface, signal),
    listenToPointer(surface, signal),
  ];
  const intents = devices.map((): Intent => ({ x: 0, y: 0, boost: false }));
  const picker = new SteeringPicker();
  // A phone may hide the page without taking its focus.
  for (const away of ['blur', 'visibilitychange'])
    window.addEventListener(away, () => devices.forEach((device) => device.releaseAll()), {
      signal,
    });

  return {
    sample(input) {
      input.boost = false;
      for (let i = 0; i < devices.length; i++) {
        const intent = intents[i]!;
        intent.x = intent.y = 0;
        intent.boost = false;
        if (!signal.aborted) devices[i]!.read(intent);
        input.boost ||= intent.boost;
      }
      const leader = picker.pick(intents);
      setSteering(input, leader?.x ?? 0, leader?.y ?? 0);
    },
  };
}
