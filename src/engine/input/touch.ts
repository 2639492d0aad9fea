import { magnitude } from '../core/math/index.ts';
import { LatchedButtons } from './buttons.ts';
import type { Device } from './device.ts';

/** CSS pixels from the stick's centre at which it is fully over. */
export const STICK_RADIUS = 48;
/** CSS pixels from the centre within which the thumb does not steer. */
const DEAD_ZONE = 5;

/** The stick under the first thumb, for whoever draws it: its centre in the window, and the thumb's offset. */
export const touchStick = { isHeld: false, centreX: 0, centreY: 0, x: 0, y: 0 };

/** A thumb that goes past the rim drags the stick along, so that turning back answers at once. */
function moveThumb({ clientX, clientY }: PointerEvent): void {
  const x = clientX - touchStick.centreX;
  const y = clientY - touchStick.centreY;
  const within = Math.min(1, STICK_RADIUS / magnitude(x, y));
  touchStick.x = x * within;
  touchStick.y = y * within;
  touchStick.centreX = clientX - touchStick.x;
  touchStick.centreY = clientY - touchStick.y;
}

/** A stick wherever the first thumb lands on `surface`; any other thumb boosts. */
export function listenToTouch(surface: HTMLElement, signal: AbortSignal): Device {
  const boost = new LatchedButtons<'boost'>();
  const boosting = new Set<number>();
  let steering: number | undefined;

  function onDown({ pointerType, pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerType !== 'touch') return;
    if (touchStick.isHeld) {
      boosting.add(pointerId);
      return boost.press('boost');
    }
    steering = pointerId;
    Object.assign(touchStick, { isHeld: true, centreX: clientX, centreY: clientY, x: 0, y: 0 });
  }

  function onMove(event: PointerEvent): void {
    if (touchStick.isHeld && event.pointerId === steering) moveThumb(event);
  }

  function onUp({ pointerId }: PointerEvent): void {
    if (pointerId === steering) touchStick.isHeld = false;
    boosting.delete(pointerId);
    if (boosting.size === 0) boost.release('boost');
  }

  function releaseAll(): void {
    touchStick.isHeld = false;
    boosting.clear();
    boost.releaseAll();
  }

  surface.addEventListener('pointerdown', onDown, { signal });
  surface.addEventListener('pointermove', onMove, { signal });
  surface.addEventListener('pointerup', onUp, { signal });
  surface.addEventListener('pointercancel', onUp, { signal });
  // Safari shows its magnifier on a long press, and zooms on a double tap, whatever the CSS says.
  surface.addEventListener('touchstart', (event) => event.preventDefault(), {
    signal,
    passive: false,
  });
  signal.addEventListener('abort', releaseAll);

  return {
    read(intent) {
      intent.boost = boost.isDown('boost');
      boost.settle();
      if (!touchStick.isHeld || magnitude(touchStick.x, touchStick.y) < DEAD_ZONE) return;
      intent.x = touchStick.x / STICK_RADIUS;
      intent.y = touchStick.y / STICK_RADIUS;
    },
    releaseAll,
  };
}
