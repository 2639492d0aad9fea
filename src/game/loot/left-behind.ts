import { game, type Point, pointInCircle, ship, world } from '../../engine/index.ts';
import { keepWhere } from '../lists.ts';

/** Further than any two goals of a sector lie apart, so that no errand costs a drop. */
const FORGET_BEYOND = 12_000;
const EVERY_STEPS = 60;

const isWithinReach = (drop: Point): boolean => pointInCircle(drop, ship, FORGET_BEYOND);

/** Frees the drops that the ship has left far behind. XP merges instead, and is never lost. */
export function forgetDistantLoot(): void {
  if (game._simFrame % EVERY_STEPS !== 0) return;
  for (const drops of [world.pickups, world.weaponBoxes, world.artifactBoxes, world.gems])
    keepWhere<Point>(drops, isWithinReach);
}
