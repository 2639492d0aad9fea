// Closing a loop, and burning the dust that it holds.

import {
  game,
  MicroSfx,
  type Point,
  ship,
  showEffect,
  Sig,
  type SignalContext,
} from '../../engine/index.ts';
import { scaled } from '../combat/powers.ts';
import { startWave } from '../combat/waves.ts';
import { burnCell, DUST_CELL, dustIn } from './field.ts';
import { forEachCellIn, radiiOf } from './outline.ts';
import { FIZZLE, IGNITION } from './sounds.ts';
import { findClosure, layWake, spendWake, wakePoints } from './wake.ts';

/** Dust is counted in full cells. */
export const LOOP = {
  /** The least dust that burns. */
  leastDust: 3,
  /** The fire reaches this far from the middle, times the root of the dust, and no further than `mostReach`. */
  reach: 180,
  mostReach: 650,
  /** Its damage at the first enemy level: so much, and more for each dust up to `mostDust`. */
  damage: 40,
  damagePerDust: 8,
  mostDust: 25,
  knockBack: 260,
  /** 0xRRGGBB. */
  color: 0xffb35c,
} as const;

/** A closed path of fewer cells than this is only a turn, and does not fizzle. */
const LEAST_CELLS = 8;

/** What a closed path holds. Its point is the middle of its cells. */
interface Haul extends Point {
  cells: number;
  dust: number;
}

/** The cells and the dust that a closed path holds. */
export function measureLoop(path: readonly Point[]): Haul {
  const haul = { x: 0, y: 0, cells: 0, dust: 0 };
  forEachCellIn(path, (column, row) => {
    haul.cells++;
    haul.x += ((column + 0.5) * DUST_CELL - haul.x) / haul.cells;
    haul.y += ((row + 0.5) * DUST_CELL - haul.y) / haul.cells;
    haul.dust += dustIn(column, row);
  });
  return haul;
}

/** How far from its middle the fire of so much dust spreads. */
export function fireReach(dust: number): number {
  return Math.min(LOOP.mostReach, LOOP.reach * Math.sqrt(dust)) * ship.loopReach;
}

/** Burns the dust in a closed path if there is enough, and starts its fire. Returns the dust burnt. */
export function burnPath(path: readonly Point[]): number {
  const { x, y, dust } = measureLoop(path);
  if (dust < LOOP.leastDust) return 0;
  forEachCellIn(path, burnCell);
  const damage = LOOP.damage + LOOP.damagePerDust * Math.min(dust, LOOP.mostDust);
  const wave = startWave({
    x,
    y,
    dust,
    outline: radiiOf(path, { x, y }),
    reach: fireReach(dust),
    hit: {
      source: 'loop',
      damage: scaled(damage) * ship.loopPower,
      knockBack: LOOP.knockBack,
      cracks: true,
    },
  });
  MicroSfx.play(IGNITION);
  showEffect('loop', wave, wave.reach, LOOP.color);
  return dust;
}

/** Closes a loop of the ship's on a path, which uses up the wake. Returns whether it caught. */
export function closeLoop(path: readonly Point[]): boolean {
  const dust = burnPath(path);
  if (dust === 0) {
    fizzle(measureLoop(path));
    return false;
  }
  spendWake();
  game.loops++;
  ship.heat = Math.max(0, ship.heat - ship.loopVent * dust);
  Sig.fire('loop', 0, 0, dust);
  return true;
}

function fizzle(haul: Haul): void {
  if (haul.cells < LEAST_CELLS) return;
  spendWake();
  MicroSfx.play(FIZZLE);
  showEffect('fizzle', haul, DUST_CELL * Math.sqrt(haul.cells / Math.PI), LOOP.color);
  Sig.fire('loop_fizzled', 0, 0, haul.dust);
}

/** Lays the wake, and closes a loop where the ship comes back to it. */
export function updateWake(): void {
  if (!layWake()) return;
  const closure = findClosure();
  if (closure >= 0) closeLoop(wakePoints().slice(closure));
}

/** The listener that keeps the most kills by one loop's fire. */
export function noteBestLoop({ num1: kills, str1: source }: SignalContext): void {
  if (source === 'loop') game.bestLoop = Math.max(game.bestLoop, kills);
}
