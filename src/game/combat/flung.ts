// A ram's victim flies on, alive or dead, and strikes those in its way.

import {
  defineState,
  type Enemy,
  enemyGrid,
  magnitude,
  type Mover,
  ship,
  Sig,
  SIM_DT,
} from '../../engine/index.ts';
import type { Hit } from '../catalog/weapon.ts';
import { findEnemy } from '../horde/index.ts';
import { keepWhere } from '../lists.ts';
import { shipSpeed } from '../ship/readings.ts';
import { damageEnemy } from './harm-enemy.ts';

/** Seconds for which a victim flies. */
export const FLIGHT_SECONDS = 0.55;

/** A victim leaves at this many times the ship's speed, if its mass is 1. */
const LAUNCH = 1.9;
/** The share of its speed that it keeps each step, and of the ram's damage that it deals. */
const GLIDE = 0.975;
const DAMAGE_SHARE = 0.7;
/** It strikes what comes this near its rim. */
const BERTH = 8;
/** Past this many in the air, a victim is only knocked back. */
const MOST_FLUNG = 40;

/** A victim in the air. */
export interface Flung extends Mover {
  /** The enemy that it is, or was. */
  eid: number;
  kind: string;
  radius: number;
  hit: Hit;
  /** Seconds left. */
  life: number;
  /** The entities that it has struck. */
  struck: number[];
}

const state = defineState('flung', () => ({ victims: [] as Flung[] }));

/** The victims that are in the air. */
export const flungVictims = (): readonly Readonly<Flung>[] => state().victims;

/** Throws a rammed enemy ahead of the ship, and out to the side on which it was struck. */
export function fling(enemy: Enemy, ram: Hit): void {
  if (state().victims.length === MOST_FLUNG) return;
  const { eid, kind, x, y, radius, mass } = enemy;
  const speed = shipSpeed();
  const aside = (0.6 * speed) / (magnitude(x - ship.x, y - ship.y) || 1);
  const courseX = ship.vx + (x - ship.x) * aside;
  const courseY = ship.vy + (y - ship.y) * aside;
  const launch = 1 + ((LAUNCH - 1) * ship.pushRatio) / Math.sqrt(mass);
  const scale = (launch * speed) / (magnitude(courseX, courseY) || 1);
  const hit = { ...ram, damage: ram.damage * DAMAGE_SHARE, knockBack: ram.knockBack / 2 };
  const body = { x, y, prevX: x, prevY: y, vx: courseX * scale, vy: courseY * scale };
  state().victims.push({ ...body, eid, kind, radius, hit, life: FLIGHT_SECONDS, struck: [] });
}

function move(victim: Flung): void {
  victim.prevX = victim.x;
  victim.prevY = victim.y;
  victim.vx *= GLIDE;
  victim.vy *= GLIDE;
  const survivor = findEnemy(victim.eid);
  victim.x = survivor?.x ?? victim.x + victim.vx * SIM_DT;
  victim.y = survivor?.y ?? victim.y + victim.vy * SIM_DT;
  if (!survivor) return;
  survivor.vx = victim.vx;
  survivor.vy = victim.vy;
}

function fly(victim: Flung): boolean {
  move(victim);
  const { struck } = victim;
  for (const enemy of enemyGrid.query(victim.x, victim.y, victim.radius + BERTH)) {
    if (struck.length >= ship.ramChain) break;
    // Those that the hull has just struck are flying too.
    if (enemy.hp <= 0 || enemy.ramTimer > 0 || enemy.eid === victim.eid) continue;
    if (struck.includes(enemy.eid)) continue;
    struck.push(enemy.eid);
    damageEnemy(enemy, victim.hit, victim);
  }
  victim.life -= SIM_DT;
  if (victim.life > 0 && struck.length < ship.ramChain) return true;
  Sig.fire('flung_landed', victim.eid, struck.length, victim.x, victim.y);
  return false;
}

/** Flies each victim for a step. */
export function moveFlung(): void {
  keepWhere(state().victims, fly);
}
