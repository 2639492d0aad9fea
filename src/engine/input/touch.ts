import { magnitude } from '../core/math/index.ts';
import { LatchedButtons } from './buttons.ts';
import type { Device, Steering } from './device.ts';
import { type Button, buttonBits } from './own-buttons.ts';

/** CSS pixels from the stick's centre at which it is fully over. */
export const STICK_RADIUS = 48;
/** CSS pixels from the centre within which the thumb does not steer. */
const DEAD_ZONE = 5;

/** The stick under the first thumb, for whoever draws it: its centre in the window, and the thumb's offset. */
export const touchStick = { isHeld: false, centreX: 0, centreY: 0, x: 0, y: 0 };

/** The same for the second thumb, in a game that asks for an aim. */
export const aimStick = { ...touchStick };

type Stick = typeof touchStick;

function plant(stick: Stick, { clientX, clientY }: PointerEvent): void {
  Object.assign(stick, { isHeld: true, centreX: clientX, centreY: clientY, x: 0, y: 0 });
}

/** A thumb that goes past the rim drags the stick along, so that turning back answers at once. */
function moveThumb(stick: Stick, { clientX, clientY }: PointerEvent): void {
  const x = clientX - stick.centreX;
  const y = clientY - stick.centreY;
  const within = Math.min(1, STICK_RADIUS / magnitude(x, y));
  stick.x = x * within;
  stick.y = y * within;
  stick.centreX = clientX - stick.x;
  stick.centreY = clientY - stick.y;
}

function readStick({ isHeld, x, y }: Stick, into: Steering): void {
  if (!isHeld || magnitude(x, y) < DEAD_ZONE) return;
  into.x = x / STICK_RADIUS;
  into.y = y / STICK_RADIUS;
}

const isForThumb = ({ touch }: Button): boolean => touch;

/**
 * A stick wherever the first thumb lands on `surface`. Any other thumb boosts, or holds the game's own
 * buttons. If the game `aims`, a thumb on the right half is that other one, and is a stick too.
 */
export function listenToTouch(surface: HTMLElement, signal: AbortSignal, aims: boolean): Device {
  const boost = new LatchedButtons<'boost'>();
  const boosting = new Set<number>();
  let steering: number | undefined;
  let aiming: number | undefined;

  function isOnAimSide({ clientX }: PointerEvent): boolean {
    const { left, width } = surface.getBoundingClientRect();
    return clientX > left + width / 2;
  }

  function onDown(event: PointerEvent): void {
    if (event.pointerType !== 'touch') return;
    if (!touchStick.isHeld && !(aims && isOnAimSide(event))) {
      steering = event.pointerId;
      return plant(touchStick, event);
    }
    boosting.add(event.pointerId);
    boost.press('boost');
    if (!aims || aimStick.isHeld) return;
    aiming = event.pointerId;
    plant(aimStick, event);
  }

  function onMove(event: PointerEvent): void {
    if (touchStick.isHeld && event.pointerId === steering) moveThumb(touchStick, event);
    if (aimStick.isHeld && event.pointerId === aiming) moveThumb(aimStick, event);
  }

  function onUp({ pointerId }: PointerEvent): void {
    if (pointerId === steering) touchStick.isHeld = false;
    if (pointerId === aiming) aimStick.isHeld = false;
    boosting.delete(pointerId);
    if (boosting.size === 0) boost.release('boost');
  }

  function releaseAll(): void {
    touchStick.isHeld = aimStick.isHeld = false;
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
      intent.buttons = boost.isDown('boost') ? buttonBits(isForThumb) : 0;
      intent.boost = boost.isDown('boost') && intent.buttons === 0 && !aims;
      boost.settle();
      readStick(touchStick, intent);
      readStick(aimStick, intent.aim);
    },
    releaseAll,
  };
}
