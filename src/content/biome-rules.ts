// How each biome's dust and currents behave.

import {
  along,
  cos,
  dist,
  game,
  magnitude,
  type Point,
  repair,
  ship,
  showEffect,
  type SignalContext,
  sin,
  TAU,
} from '../engine/index.ts';
import { liveWaves } from '../game/combat/waves.ts';
import { filamentHeight, seededDustAt } from '../game/dust/field.ts';
import { burnPath, measureLoop } from '../game/dust/loop.ts';
import { circlePath } from '../game/dust/outline.ts';

/** Units a second, in the thick of a filament. The slope is measured over `span`. */
const RIVER = { speed: 75, span: 48, leastSlope: 0.02 };
const WIND = { x: 18, y: -12 };
/** The tide's top speed, and the seconds in which it goes out and comes back. */
const TIDE = { speed: 60, seconds: 16 };
/** A circle of this radius holds six cells at the most, so a fire that has jumped cannot jump again. */
const JUMP = { leastDust: 7, radius: 80, banks: 2, bearings: 16 };
const HULL_PER_DUST = 0.6;

/** A current that runs along each filament, and dies away beside it. */
export function flowInRivers(x: number, y: number, flow: Point): void {
  const { speed, span, leastSlope } = RIVER;
  const slopeX = filamentHeight(x + span, y) - filamentHeight(x - span, y);
  const slopeY = filamentHeight(x, y + span) - filamentHeight(x, y - span);
  const scale = (speed * seededDustAt(x, y)) / Math.max(leastSlope, magnitude(slopeX, slopeY));
  flow.x = slopeY * scale;
  flow.y = -slopeX * scale;
}

/** A light, steady wind. */
export function blowSteadily(_x: number, _y: number, flow: Point): void {
  flow.x = WIND.x;
  flow.y = WIND.y;
}

/** One current over all space, which swings east and west. */
export function swingWithTide(_x: number, _y: number, flow: Point): void {
  const phase = (TAU * game.time) / TIDE.seconds;
  flow.x = TIDE.speed * sin(phase);
  flow.y = 0.25 * TIDE.speed * cos(phase);
}

/** As a great fire ends, it lights the thickest banks at its rim. */
export function spreadFire({ uid1: id }: SignalContext): void {
  const wave = liveWaves().find((each) => each.id === id)!;
  if (wave.dust < JUMP.leastDust) return;
  let banks = Array.from({ length: JUMP.bearings }, (_, i) => {
    const path = circlePath(along(wave, (TAU * i) / JUMP.bearings, wave.reach), JUMP.radius);
    return { path, ...measureLoop(path) };
  }).sort((a, b) => b.dust - a.dust);
  for (let i = 0; i < JUMP.banks; i++) {
    const thickest = banks[0]!;
    burnPath(thickest.path);
    banks = banks.filter((bank) => dist(bank, thickest) > wave.reach);
  }
}

/** The dust that a loop burns mends the hull. */
export function mendByDust({ num1: dust }: SignalContext): void {
  if (ship.hp < ship.hpMax) showEffect('prize', ship, 46, 0x62ff9a, 'repair');
  repair(ship, HULL_PER_DUST * dust);
}
