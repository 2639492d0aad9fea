import {
  cos,
  ECONOMY,
  game,
  makeMover,
  type Orb,
  type Point,
  ship,
  showEffect,
  Sig,
  sin,
  TAU,
  world,
} from '../../engine/index.ts';
import { keepWhere } from '../lists.ts';
import { voyage } from '../state.ts';
import { clearOfRocks } from '../world/obstacles.ts';
import { drawIn } from './magnet.ts';

/** 0xRRGGBB. */
export const GEM_COLOR = 0xffc94d;

const SCATTER = 34;

/** An amount of salvage with the ship's and the run's bonuses. */
export function salvageWorth(amount: number): number {
  return amount * (1 + ship.currencyBonus) * game.bonuses.salvage;
}

/** Adds to the run's salvage, with its bonuses. */
export function earnSalvage(amount: number): void {
  voyage().salvage += salvageWorth(amount);
}

/** Scatters gems round a point. */
export function dropGems(at: Point, count: number): void {
  for (let i = 0; i < count; i++) {
    const bearing = (TAU * i) / count;
    const spot = { x: at.x + cos(bearing) * SCATTER, y: at.y + sin(bearing) * SCATTER };
    const { x, y } = clearOfRocks(spot, 0);
    world.gems.push({ ...makeMover(x, y), value: ECONOMY.gem, pull: 0 });
  }
}

function stepGem(gem: Orb): boolean {
  if (!drawIn(gem)) return true;
  earnSalvage(gem.value);
  showEffect('xpCollected', gem, gem.value, GEM_COLOR, 'gem');
  Sig.fire('gem_collected');
  return false;
}

/** Draws in the gems that the magnet has reached, and banks those that arrive. */
export function collectGems(): void {
  keepWhere(world.gems, stepGem);
}
