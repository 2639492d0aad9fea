// A boss's guard: it turns most damage until the ship does the flying that the boss asks for.

import {
  countDown,
  dist,
  type Enemy,
  Juice,
  type Point,
  requestHitFreeze,
  ship,
  showEffect,
  Sig,
  SIM_DT,
  world,
} from '../../engine/index.ts';
import type { Boss, BossDef, BossState } from '../catalog/enemy.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import type { Hit } from '../catalog/weapon.ts';
import { drainEnemy } from '../combat/harm-enemy.ts';
import { damageShip } from '../combat/harm-ship.ts';
import { begin } from '../enemies/kit.ts';
import { keepWhere } from '../lists.ts';

/** A broken guard stays down for `seconds`. The boss reels through the first of them, and loses a share of its health. */
export const EXPOSURE = { seconds: 7, reel: 1.4, health: 0.06 } as const;

/** A boss can lose at most this share of its health at once, and this much more each second. */
const DAMAGE_BUDGET = { most: 0.14, perSecond: 0.022 };
/** A ram that comes from further than this from the ship is a flung enemy's. */
const HULL_REACH = 30;

/** A boss's definition. */
export const defOf = (boss: Enemy): BossDef => rowOf(catalog.bosses, boss.kind);

/** Whether a boss's guard is down. */
export const isExposed = (boss: Readonly<Boss>): boolean => boss.own.exposedTimer > 0;

/** The state of a boss that has just come. */
export function makeBossState(): BossState {
  return {
    isFighting: false,
    exposedTimer: 0,
    reelTimer: 0,
    damageBudget: DAMAGE_BUDGET.most,
    age: 0,
    blow: undefined,
  };
}

/** Starts a boss's fight, with its guard up. */
export function raiseGuard(boss: Boss): void {
  boss.own.isFighting = true;
  defOf(boss).weakness.prepare?.(boss);
}

/** The factor on a hit that a boss takes. It falls as the boss's damage budget is used up. */
export function guardBoss(boss: Boss, hit: Hit, from: Point): number {
  const { own } = boss;
  if (!own.isFighting) return 1;
  if (hit.source === 'loop') own.blow = 'loop';
  if (hit.source === 'ram' && boss.ramTimer > 0 && dist(from, ship) < HULL_REACH)
    own.blow ??= 'ram';
  const leak = isExposed(boss) ? 1 : defOf(boss).weakness.leak;
  const share = (leak * hit.damage) / boss.hpMax;
  const factor = own.damageBudget / (DAMAGE_BUDGET.most + share);
  own.damageBudget -= share * factor;
  return leak * factor;
}

function expose(boss: Boss): void {
  const { own, eid, kind } = boss;
  const { color, weakness } = defOf(boss);
  const source = weakness.goal(boss).by ?? 'weakPoint';
  own.exposedTimer = EXPOSURE.seconds;
  own.reelTimer = EXPOSURE.reel;
  begin(boss, 'advance', EXPOSURE.reel);
  keepWhere(world.forecasts, ({ owner }) => owner !== eid);
  keepWhere(world.deferred, ({ owner }) => owner !== eid);
  drainEnemy(boss, EXPOSURE.health * boss.hpMax, source);
  Juice.fire('shield_break');
  showEffect('guardBreak', boss, boss.radius, color, kind);
  requestHitFreeze(0.08);
  Sig.fire('guard_broken', eid, 0, 0, 0, kind);
}

/** One step of a boss's guard. A ram that does not bring it down hurts the ship. */
export function updateGuard(boss: Boss): void {
  const { own } = boss;
  const { weakness, damage } = defOf(boss);
  if (!own.isFighting) return;
  own.age += SIM_DT;
  own.damageBudget = Math.min(
    DAMAGE_BUDGET.most,
    own.damageBudget + DAMAGE_BUDGET.perSecond * SIM_DT,
  );
  if (isExposed(boss)) {
    own.exposedTimer = countDown(own.exposedTimer, SIM_DT);
    if (!isExposed(boss)) raiseGuard(boss);
  } else if (weakness.step(boss)) expose(boss);
  else if (own.blow === 'ram') damageShip(damage, boss, boss.kind);
  own.blow = undefined;
}
