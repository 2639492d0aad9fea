import { CFG } from '../core/config/index.ts';
import { lerp, magnitude } from '../core/math/index.ts';
import type { CameraState, Mover } from '../core/state/index.ts';

/** Keeps the camera on the ship for one step, easing ahead of it along its velocity. */
export function followShip(camera: CameraState, ship: Mover): void {
  const { lead, maxLead, ease } = CFG.camera;
  const seconds = Math.min(lead, maxLead / magnitude(ship.vx, ship.vy));
  camera.leadX = lerp(camera.leadX, ship.vx * seconds, ease);
  camera.leadY = lerp(camera.leadY, ship.vy * seconds, ease);
  camera.prevX = camera.x;
  camera.prevY = camera.y;
  camera.x = ship.x + camera.leadX;
  camera.y = ship.y + camera.leadY;
}
