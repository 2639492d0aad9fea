import {
  cos,
  drift,
  type Mover,
  ship,
  SIM_DT,
  sin,
  VIEW_RADIUS,
  world,
} from '../../engine/index.ts';
import { voyage } from '../state.ts';

const WANDER = { speed: 14, turn: 0.16 };

/** What no view can show is left where it is. */
export function isAwake({ x, y }: Mover): boolean {
  return Math.max(Math.abs(x - ship.x), Math.abs(y - ship.y)) < VIEW_RADIUS;
}

/** Moves something one step round a slow circle of its own. */
export function wander(thing: Mover & { slot: number }): void {
  const heading = thing.slot + voyage().sectorTime * WANDER.turn;
  thing.vx = cos(heading) * WANDER.speed;
  thing.vy = sin(heading) * WANDER.speed;
  drift(thing, SIM_DT);
}

/** Moves the scenery that can be seen. */
export function driftScenery(): void {
  for (const floater of world.floaters) if (isAwake(floater)) wander(floater);
}
