import { dist } from '../core/math/index.ts';
import { camera, ship } from '../core/state/index.ts';
import { LatchedButtons } from './buttons.ts';
import type { Device } from './device.ts';

/** Bits of `PointerEvent.buttons`. */
const STEER = 1;
const BOOST = 2;

/** World units from the ship within which the pointer does not steer, and at which it fully does. */
const DEAD_ZONE = 18;
const FULL_THRUST = 110;

/** Flies toward the mouse or pen while its main button is held on `surface`; the other one boosts. */
export function listenToPointer(surface: HTMLElement, signal: AbortSignal): Device {
  const buttons = new LatchedButtons<number>();
  const onScreen = { x: 0, y: 0 };
  const inWorld = { x: 0, y: 0 };
  let lastPressed: number | undefined;

  // A second button pressed during a drag arrives as a move, so every event reports them all.
  const track = (event: PointerEvent): void => {
    if (event.pointerType === 'touch') return;
    // A pen that hovers must not let go of the mouse's buttons, nor the other way round.
    if (event.buttons === 0 && event.pointerId !== lastPressed) return;
    lastPressed = event.pointerId;
    if (event.type === 'pointerdown') surface.setPointerCapture(event.pointerId);
    const bounds = surface.getBoundingClientRect();
    onScreen.x = event.clientX - bounds.left;
    onScreen.y = event.clientY - bounds.top;
    for (const button of [STEER, BOOST]) {
      if (event.buttons & button) buttons.press(button);
      else buttons.release(button);
    }
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    surface.addEventListener(type, track, { signal });
  }
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });

  return {
    read(intent) {
      intent.boost = buttons.isDown(BOOST);
      // Keys that are steering outrank a pointer that is only held to boost.
      intent.yields = !buttons.isDown(STEER);
      buttons.settle();
      if (intent.yields && !intent.boost) return;
      const distance = dist(ship, camera.toW(onScreen.x, onScreen.y, inWorld));
      if (distance < DEAD_ZONE) return;
      intent.x = (inWorld.x - ship.x) / Math.max(distance, FULL_THRUST);
      intent.y = (inWorld.y - ship.y) / Math.max(distance, FULL_THRUST);
    },
    releaseAll: () => buttons.releaseAll(),
  };
}
