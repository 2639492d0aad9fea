import { dist, type Point } from '../core/math/index.ts';
import { camera, ship } from '../core/state/index.ts';
import type { Device } from './device.ts';
import { LatchedButtons } from './latched-buttons.ts';
import { type Button, buttonBits, ownButtons } from './own-buttons.ts';

/** Values of `MouseEvent.button`, and the bit of each in `PointerEvent.buttons`. */
const STEER = 0;
const BOOST = 2;
const BITS = [1, 4, 2, 8, 16];

/** Whether one of the game's own buttons uses this mouse button. */
const isTaken = (button: number): boolean => ownButtons.some(({ mouse }) => mouse.includes(button));

/** World units from the ship within which the pointer does not steer, and at which it fully does. */
const DEAD_ZONE = 18;
const FULL_THRUST = 110;

/**
 * Flies toward the mouse or pen while its main button is held on `surface`; the other one boosts. A
 * game's own button outranks either. With `aimFrom`, it aims from there at the pointer.
 */
export function listenToPointer(
  surface: HTMLElement,
  signal: AbortSignal,
  aimFrom?: () => Point,
): Device {
  const buttons = new LatchedButtons<number>();
  const onScreen = { x: 0, y: 0 };
  const inWorld = { x: 0, y: 0 };
  let pressedPointerId: number | null = null;
  let hasPosition = false;
  let hasMoved = false;
  const holds = ({ mouse }: Button): boolean => mouse.some(buttons.isDown);

  // A second button pressed during a drag arrives as a move, so every event reports them all.
  const track = (event: PointerEvent): void => {
    if (event.pointerType === 'touch') return;
    // With no aim, a pointer that only hovers is not worth a layout read.
    if (event.buttons === 0 && pressedPointerId === null && !aimFrom) return;
    // A pen that hovers must not move the mouse or let go of its buttons, nor the other way round.
    const isOther = pressedPointerId !== null && event.pointerId !== pressedPointerId;
    if (event.buttons === 0 && isOther) return;
    pressedPointerId = event.buttons === 0 ? null : event.pointerId;
    if (event.type === 'pointerdown') surface.setPointerCapture(event.pointerId);
    const bounds = surface.getBoundingClientRect();
    onScreen.x = event.clientX - bounds.left;
    onScreen.y = event.clientY - bounds.top;
    hasPosition = hasMoved = true;
    BITS.forEach((bit, button) =>
      event.buttons & bit ? buttons.press(button) : buttons.release(button),
    );
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    surface.addEventListener(type, track, { signal });
  }
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });

  return {
    read(intent) {
      intent.boost = buttons.isDown(BOOST) && !isTaken(BOOST);
      // Keys that are steering outrank a pointer that is only held to boost.
      intent.yields = !buttons.isDown(STEER) || isTaken(STEER);
      intent.buttons = buttonBits(holds);
      buttons.markSeen();
      if (!hasPosition) return;
      const from = aimFrom?.() ?? ship;
      const distance = dist(from, camera.toW(onScreen.x, onScreen.y, inWorld));
      if (aimFrom && distance > 0) {
        intent.aim.x = (inWorld.x - from.x) / distance;
        intent.aim.y = (inWorld.y - from.y) / distance;
        intent.aim.yields = !hasMoved;
        hasMoved = false;
      }
      if ((intent.yields && !intent.boost) || distance < DEAD_ZONE) return;
      intent.x = (inWorld.x - from.x) / Math.max(distance, FULL_THRUST);
      intent.y = (inWorld.y - from.y) / Math.max(distance, FULL_THRUST);
    },
    releaseAll: () => buttons.releaseAll(),
  };
}
