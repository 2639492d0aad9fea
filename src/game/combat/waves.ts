// A wave is a great blast that spreads over many steps, so that no one step has to pay for all of it.

import {
  atan2,
  defineState,
  type Enemy,
  enemyGrid,
  lerp,
  magnitude,
  type Point,
  Sig,
  SIM_DT,
  TAU,
  world,
} from '../../engine/index.ts';
import type { Hit } from '../catalog/weapon.ts';
import { keepWhere } from '../lists.ts';
import { damageEnemy } from './harm-enemy.ts';

/** A wave's outline is its radius at this many bearings, evenly spaced clockwise from +x. */
export const WAVE_BEARINGS = 32;

/** 0xRRGGBB: the front of a wave that is not fire. */
export const WAVE_COLOR = 0xffe9b0;

/** Units a second. */
const SPEED = 620;
/** The most enemies that the waves strike in a step. A front waits for those that it has passed. */
const MOST_HITS = 160;
/** A wave spreads at least this far beyond its outline, however short its reach. */
const LEAST_SPREAD = 60;

/** What starts a wave. Its point is its middle. */
interface WaveStart extends Point {
  /** A loop's has the source `'loop'`. */
  hit: Hit;
  /** How far from its middle it stops. */
  reach: number;
  /** Where it starts. Without this, at its middle. */
  outline?: readonly number[];
  /** The dust that feeds it, if it is a loop's fire. */
  dust?: number;
}

/** A wave that is spreading. */
export interface Wave extends Required<WaveStart> {
  /** Counts up through the sector. */
  id: number;
  /** How far the front has come from the outline, and how far it will have come at the end. */
  front: number;
  lastFront: number;
  /** The entities that it has struck, and how many of them it killed. */
  struck: Set<number>;
  kills: number;
}

const state = defineState('waves', () => ({ waves: [] as Wave[], started: 0 }));

const POINT_OUTLINE = Array.from({ length: WAVE_BEARINGS }, () => 0);
const nearby: Enemy[] = [];
const budget = { hits: 0 };

/** The waves that are spreading, oldest first. */
export const liveWaves = (): readonly Readonly<Wave>[] => state().waves;

/** Starts a wave. It strikes each enemy once, clears the enemies' shots, and pulls in XP. */
export function startWave({ outline = POINT_OUTLINE, dust = 0, ...start }: WaveStart): Wave {
  const wave = {
    ...start,
    outline: [...outline],
    dust,
    id: ++state().started,
    front: 0,
    lastFront: Math.max(LEAST_SPREAD, start.reach - Math.min(...outline)),
    struck: new Set<number>(),
    kills: 0,
  };
  state().waves.push(wave);
  return wave;
}

/** The radius of a wave's outline at a bearing in radians. */
export function outlineRadius({ outline }: Readonly<Wave>, bearing: number): number {
  const place = (bearing / TAU - Math.floor(bearing / TAU)) * WAVE_BEARINGS;
  const before = Math.floor(place);
  const from = outline[before % WAVE_BEARINGS]!;
  return lerp(from, outline[(before + 1) % WAVE_BEARINGS]!, place - before);
}

/** How far from its middle a wave's front has come, where its outline has the radius `start`. */
export function frontRadius(wave: Readonly<Wave>, start: number): number {
  return Math.min(start + wave.front, Math.max(wave.reach, start + LEAST_SPREAD));
}

/** Whether a point is inside the outline from which a wave started. */
export function isInsideOutline(wave: Readonly<Wave>, { x, y }: Point): boolean {
  return magnitude(x - wave.x, y - wave.y) <= outlineRadius(wave, atan2(y - wave.y, x - wave.x));
}

function hasReached(wave: Wave, { x, y }: Point, radius: number): boolean {
  const distance = magnitude(x - wave.x, y - wave.y) - radius;
  if (distance <= frontRadius(wave, 0)) return true;
  return distance <= frontRadius(wave, outlineRadius(wave, atan2(y - wave.y, x - wave.x)));
}

/** Returns false if the step's hits ran out before all behind the front were struck. */
function strikeEnemies(wave: Wave): boolean {
  const count = enemyGrid.gather(
    wave.x,
    wave.y,
    frontRadius(wave, Math.max(...wave.outline)),
    nearby,
  );
  for (let i = 0; i < count; i++) {
    const enemy = nearby[i]!;
    if (wave.struck.has(enemy.eid) || enemy.hp <= 0 || !hasReached(wave, enemy, enemy.radius))
      continue;
    if (budget.hits === 0) return false;
    budget.hits--;
    wave.struck.add(enemy.eid);
    damageEnemy(enemy, wave.hit, wave);
    if (enemy.hp <= 0) wave.kills++;
  }
  return true;
}

function spread(wave: Wave): boolean {
  keepWhere(world.enemyBullets, (shot) => !hasReached(wave, shot, shot.radius));
  for (const orb of world.xpOrbs) if (orb.pull === 0 && hasReached(wave, orb, 0)) orb.pull = 1;
  if (!strikeEnemies(wave)) return true;
  if (wave.front < wave.lastFront) {
    wave.front = Math.min(wave.lastFront, wave.front + SPEED * SIM_DT);
    return true;
  }
  Sig.fire('wave_ended', wave.id, 0, wave.kills, wave.struck.size, wave.hit.source);
  return false;
}

/** Spreads each wave for a step. */
export function spreadWaves(): void {
  budget.hits = MOST_HITS;
  keepWhere(state().waves, spread);
}
