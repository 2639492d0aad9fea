import {
  ECONOMY,
  game,
  Juice,
  type Pickup,
  type Point,
  pointInCircle,
  PoolManager,
  type PoolRow,
  rand,
  ship,
  showEffect,
  type SignalContext,
  world,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { keepWhere } from '../lists.ts';
import { luck } from '../ship/buffs.ts';
import { clearOfRocks } from '../world/obstacles.ts';
import { dropWeaponBox } from './boxes.ts';
import { dropGems } from './salvage.ts';

const PICKUP_REACH = 46;
/** The chance that an elite leaves a pickup, at ordinary luck. */
const ELITE_PICKUP_CHANCE = 0.6;

/** The odds of each pickup, for `PoolManager`. */
export function pickupPool(): PoolRow[] {
  return Object.entries(catalog.pickups).map(([entryId, { weight }]) => ({
    poolId: 'pickups',
    entryId,
    weight,
  }));
}

/** Leaves a pickup at or near a point: of the given kind, or of one picked by the odds. */
export function dropPickup(at: Point, kind = PoolManager.pick('pickups')!): void {
  world.pickups.push({ ...clearOfRocks(at, PICKUP_REACH), kind });
}

/** The listener that makes an elite drop gems, with luck a pickup, and every third one a weapon box. */
export function dropEliteLoot({ num1: x, num2: y }: SignalContext): void {
  if (game.eliteKills % 3 === 1) dropWeaponBox({ x, y });
  dropGems({ x, y }, ECONOMY.eliteGems);
  if (rand() < ELITE_PICKUP_CHANCE * luck()) dropPickup({ x: x + 80, y });
}

function stepPickup(pickup: Pickup): boolean {
  if (!pointInCircle(ship, pickup, PICKUP_REACH)) return true;
  const def = rowOf(catalog.pickups, pickup.kind);
  def.give();
  Juice.fire('crate_break');
  showEffect('prize', pickup, PICKUP_REACH, def.color, pickup.kind);
  return false;
}

/** Takes the pickups that the ship is touching. */
export function collectPickups(): void {
  keepWhere(world.pickups, stepPickup);
}
