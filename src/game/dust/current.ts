import { game, type Point, pointInCircle, ship, SIM_DT } from '../../engine/index.ts';
import { rulingBiome } from '../ship/own-rules.ts';
import { isInRock } from '../world/obstacles.ts';

/** The current lets go of a ship this near a rock or the arena's wall, so it never carries one into them. */
const LEE = 40;

const flow: Point = { x: 0, y: 0 };

/** The biome's ambient current at a point, in units a second. The next call overwrites the result. */
export function currentAt(x: number, y: number): Readonly<Point> {
  flow.x = flow.y = 0;
  rulingBiome()?.dust.current?.(x, y, flow);
  return flow;
}

function isInLee(): boolean {
  const wall = game.sealedArena && game.bossArena;
  return isInRock(ship, LEE) || (!!wall && !pointInCircle(ship, wall, wall.radius - LEE));
}

/** Carries a ship that is under way with the current. One at rest stays put, so it can sit on a box. */
export function rideCurrent(): void {
  if (isInLee()) return;
  const { x, y } = currentAt(ship.x, ship.y);
  ship.x += x * ship.throttle * SIM_DT;
  ship.y += y * ship.throttle * SIM_DT;
}
