// What the rules of sites are made of.

import { type Point, pointToSegDist } from '../../../engine/core/math/index.ts';
import { type Feature, ship, world } from '../../../engine/core/state/index.ts';
import { showEffect } from '../../../engine/vfx/effects.ts';
import { type SiteId, SITES } from '../../content/sites.ts';

/** The hull's art reaches this far past the circle in which it can be hurt. */
const WINGS = 14;

const before: Point = { x: 0, y: 0 };

/** Whether the ship's middle is within `reach` of a point. Nearly all are ruled out by one read. */
export function isShipWithin(at: Point, reach: number): boolean {
  const dx = at.x - ship.x;
  if (Math.abs(dx) > reach) return false;
  const dy = at.y - ship.y;
  return dx * dx + dy * dy <= reach * reach;
}

/** Whether the hull brushed a circle at any moment of its last step. */
export function isTouching(at: Point, radius: number): boolean {
  const reach = radius + ship.radius + WINGS;
  if (Math.abs(at.x - ship.x) > reach + Math.abs(ship.x - ship.prevX)) return false;
  before.x = ship.prevX;
  before.y = ship.prevY;
  return pointToSegDist(at, before, ship) <= reach;
}

function note({ chunk, slot }: Feature, left: Feature | null): void {
  const changes = world.visitedChunks.get(chunk) ?? new Map<number, Feature | null>();
  world.visitedChunks.set(chunk, changes.set(slot, left));
}

/** Has a feature's chunk bring it back as the ship leaves it, and no longer as new. */
export function keepAsLeft(feature: Feature): void {
  note(feature, feature);
}

/** Uses a feature up in a burst of its site's colour. Returns false, for `keepWhere`. */
export function spend(feature: Feature, site: SiteId, color = SITES[site].color): false {
  note(feature, null);
  showEffect('prize', feature, feature.radius, color, site);
  return false;
}
