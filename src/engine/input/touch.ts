import { magnitude } from '../core/math/index.ts';
import type { Device, Steering } from './device.ts';
import { LatchedButtons } from './latched-buttons.ts';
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

function placeStick(stick: Stick, { clientX, clientY }: PointerEvent): void {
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
  /** Down while any thumb but the steering one is. */
  const action = new LatchedButtons<'thumb'>();
  const actionIds = new Set<number>();
  let steeringId: number | undefined;
  let aimingId: number | undefined;

  function isOnAimSide({ clientX }: PointerEvent): boolean {
    const { left, width } = surface.getBoundingClientRect();
    return clientX > left + width / 2;
  }

  function onDown(event: PointerEvent): void {
    if (event.pointerType !== 'touch') return;
    if (!touchStick.isHeld && !(aims && isOnAimSide(event))) {
      steeringId = event.pointerId;
      return placeStick(touchStick, event);
    }
    actionIds.add(event.pointerId);
    action.press('thumb');
    if (!aims || aimStick.isHeld) return;
    aimingId = event.pointerId;
    placeStick(aimStick, event);
  }

  function onMove(event: PointerEvent): void {
    if (touchStick.isHeld && event.pointerId === steeringId) moveThumb(touchStick, event);
    if (aimStick.isHeld && event.pointerId === aimingId) moveThumb(aimStick, event);
  }

  function onUp({ pointerId }: PointerEvent): void {
    if (pointerId === steeringId) touchStick.isHeld = false;
    if (pointerId === aimingId) aimStick.isHeld = false;
    actionIds.delete(pointerId);
    if (actionIds.size === 0) action.release('thumb');
  }

  function releaseAll(): void {
    touchStick.isHeld = aimStick.isHeld = false;
    actionIds.clear();
    action.releaseAll();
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
      intent.buttons = action.isDown('thumb') ? buttonBits(isForThumb) : 0;
      intent.boost = action.isDown('thumb') && intent.buttons === 0 && !aims;
      action.markSeen();
      readStick(touchStick, intent);
      readStick(aimStick, intent.aim);
    },
    releaseAll,
  };
}
