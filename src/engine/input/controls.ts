import type { Point } from '../core/math/index.ts';
import type { Intent, Steering } from './device.ts';
import { listenToPads } from './gamepad.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';
import { type InputSource, setAim, setSteering } from './source.ts';
import { SteeringPicker } from './steering-picker.ts';
import { listenToTouch } from './touch.ts';

/** What `createControls` may be told. */
export interface ControlOptions {
  /** Aborting it lets the devices go. */
  signal?: AbortSignal;
  /** Asks for an aim: by a right stick, by a second thumb, or from this point of the world to the mouse. */
  aimFrom?: () => Point;
}

/** A mouse always points somewhere, so it has the aim only from its last move until a stick is pushed. */
function createAimPicker(): (aims: readonly Steering[]) => Steering | undefined {
  let latest: Steering | undefined;
  return (aims) =>
    (latest = aims.find(({ x, y, yields }) => !yields && (x !== 0 || y !== 0)) ?? latest);
}

/**
 * The player's keyboard and gamepads, and mouse and touch on `surface`, as one source. A tap
 * between two steps reaches exactly one of them.
 */
export function createControls(
  surface: HTMLElement,
  options: ControlOptions | AbortSignal = {},
): InputSource {
  const { signal = new AbortController().signal, aimFrom }: ControlOptions =
    options instanceof AbortSignal ? { signal: options } : options;
  const devices = [
    listenToKeyboard(signal),
    listenToPads(),
    listenToTouch(surface, signal, aimFrom !== undefined),
    listenToPointer(surface, signal, aimFrom),
  ];
  const intents = devices.map((): Intent => ({
    x: 0,
    y: 0,
    boost: false,
    buttons: 0,
    aim: { x: 0, y: 0 },
  }));
  const aims = intents.map(({ aim }) => aim);
  const picker = new SteeringPicker();
  const pickAim = createAimPicker();
  // A phone may hide the page without taking its focus.
  for (const away of ['blur', 'visibilitychange'])
    window.addEventListener(away, () => devices.forEach((device) => device.releaseAll()), {
      signal,
    });

  return {
    sample(input) {
      input.boost = false;
      input.buttons = 0;
      for (let i = 0; i < devices.length; i++) {
        const intent = intents[i]!;
        intent.x = intent.y = intent.aim.x = intent.aim.y = intent.buttons = 0;
        intent.boost = false;
        if (!signal.aborted) devices[i]!.read(intent);
        input.boost ||= intent.boost;
        input.buttons |= intent.buttons;
      }
      const leader = picker.pick(intents);
      setSteering(input, leader?.x ?? 0, leader?.y ?? 0);
      const aim = aimFrom && pickAim(aims);
      setAim(input, aim?.x ?? 0, aim?.y ?? 0);
    },
  };
}
