import {
  angle,
  angleDiff,
  HULL_LIGHTS,
  type LightShape,
  type Point,
  pointInCircle,
  ship,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';

/** The shape of the light that the ship's hull throws. */
export function lamps(): LightShape {
  return HULL_LIGHTS[rowOf(catalog.hulls, ship.hullId).light];
}

/** Whether the ship's lamps fall on a point. */
export function isLit(at: Point): boolean {
  const { radius, reach, halfAngle } = lamps();
  if (pointInCircle(at, ship, radius)) return true;
  return (
    pointInCircle(at, ship, reach) && Math.abs(angleDiff(ship.angle, angle(ship, at))) <= halfAngle
  );
}
