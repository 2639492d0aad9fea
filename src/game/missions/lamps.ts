import { HULL_LIGHTS, type LightShape } from '../../engine/core/config/index.ts';
import { angle, angleDiff, type Point, pointInCircle } from '../../engine/core/math/index.ts';
import { ship } from '../../engine/core/state/index.ts';
import { HULLS } from '../content/hulls.ts';
import { rowOf } from '../content/table.ts';

/** The shape of the light that the ship's hull throws. */
export function lamps(): LightShape {
  return HULL_LIGHTS[rowOf(HULLS, ship.hullId).light];
}

/** Whether the ship's lamps fall on a point. */
export function isLit(at: Point): boolean {
  const { radius, reach, halfAngle } = lamps();
  if (pointInCircle(at, ship, radius)) return true;
  return (
    pointInCircle(at, ship, reach) && Math.abs(angleDiff(ship.angle, angle(ship, at))) <= halfAngle
  );
}
