import { FIRST_HULL, type HullId, HULLS } from '../../content/index.ts';
import { ECONOMY } from '../../engine/index.ts';
import { idsOf } from '../catalog/table.ts';
import type { Career } from './schema.ts';
import { lockOn } from './unlocks.ts';

/** The salvage that a hull costs. */
export function priceOf(hull: string): number {
  return ECONOMY.hullPrices[hull] ?? 0;
}

/** Whether the player may fly a hull. */
export function owns(career: Career, hull: string): boolean {
  return career.unlocked.includes(hull) || (priceOf(hull) === 0 && !lockOn(career, hull));
}

/** The hull last chosen. */
export function hullOf(career: Career): HullId {
  return idsOf(HULLS).find((id) => id === career.hull && owns(career, id)) ?? FIRST_HULL;
}

/** Unlocks a hull, if it is for sale and the salvage covers it. */
export function buyHull(career: Career, hull: HullId): void {
  if (owns(career, hull) || lockOn(career, hull) || career.salvage < priceOf(hull)) return;
  career.salvage -= priceOf(hull);
  career.unlocked.push(hull);
}
