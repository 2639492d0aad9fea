import {
  countDown,
  type Enemy,
  game,
  Juice,
  lerpClamped,
  requestHitFreeze,
  showEffect,
  SIM_DT,
  world,
} from '../../engine/index.ts';
import type { Attack, Boss, BossDef, Senses } from '../catalog/enemy.ts';
import { rowOf } from '../catalog/table.ts';
import { healthAtPhase } from '../combat/boss-phases.ts';
import { announce, begin } from '../enemies/kit.ts';
import { faceShip, fly } from '../horde/index.ts';
import { defOf, guardBoss, makeBossState, updateGuard } from './guard.ts';

/** Beyond this the boss does not attack. */
const ATTACK_RANGE = 900;
/** In the open it chases a ship that is further than `from`, faster by `gain` for each unit more, so that no boost escapes. */
const PURSUIT = { from: 700, gain: 3, most: 1100 };
/** Seconds from the start of a phase to its first attack. */
const PHASE_PAUSE = 1.2;
/** Over this many seconds of a fight, its rests shrink to this share. */
const FURY = { seconds: 70, rest: 0.25 };

/** The attack that a boss is making, or made last. */
export function currentAttack(boss: Enemy): string {
  const { attacks } = defOf(boss).phases[boss.phase]!;
  return attacks[Math.max(0, boss.attacks - 1) % attacks.length]!;
}

const attackOf = (boss: Enemy): Attack => rowOf(defOf(boss).attacks, currentAttack(boss));

function enterNextPhase(boss: Enemy): void {
  boss.phase++;
  boss.attacks = 0;
  begin(boss, 'advance', PHASE_PAUSE);
  world.enemyBullets.length = 0;
  Juice.fire('boss_hit');
  showEffect('bossPhase', boss, boss.radius, defOf(boss).color, boss.kind);
  requestHitFreeze(0.1);
}

function move(boss: Boss, senses: Senses): void {
  boss.blocked = 0;
  if (game.sealedArena || senses.distance < PURSUIT.from) return defOf(boss).prowl(boss, senses);
  faceShip(boss);
  fly(boss, Math.min(PURSUIT.most, senses.speed + PURSUIT.gain * (senses.distance - PURSUIT.from)));
}

function advance(boss: Boss, senses: Senses): void {
  if (boss.hp <= healthAtPhase(boss, boss.phase + 1)) return enterNextPhase(boss);
  move(boss, senses);
  if (boss.actionTimer > 0 || (senses.distance > ATTACK_RANGE && !game.sealedArena)) return;
  boss.attacks++;
  const attack = attackOf(boss);
  if (!attack.isMoving) boss.vx = boss.vy = 0;
  attack.begin(boss);
  announce(boss);
  begin(boss, 'windUp', attack.windUp);
}

function rest(boss: Boss, { recovery = 0 }: Attack): void {
  const calm = lerpClamped(1, FURY.rest, boss.own.age / FURY.seconds);
  boss.own.reelTimer = recovery;
  begin(boss, 'advance', recovery + calm * defOf(boss).phases[boss.phase]!.rest);
}

function think(boss: Boss, senses: Senses): void {
  boss.own.reelTimer = countDown(boss.own.reelTimer, SIM_DT);
  if (boss.own.reelTimer > 0) return fly(boss, 0);
  if (boss.action === 'advance') return advance(boss, senses);
  const attack = attackOf(boss);
  if (attack.isMoving) move(boss, senses);
  else boss.vx = boss.vy = 0;
  if (boss.actionTimer > 0) {
    if (boss.action === 'strike') attack.strike?.(boss);
  } else if (boss.action === 'windUp') begin(boss, 'strike', attack.duration);
  else rest(boss, attack);
}

/**
 * A boss: it prowls, makes its phase's attacks in turn, and changes phase between two of them. Its
 * `radiate` runs each step, before its guard.
 */
export function defineBoss<Name extends string, Own>(def: BossDef<Name, Own>): BossDef {
  return {
    ...def,
    isForecast: true,
    makeOwn: () => ({ ...makeBossState(), ...def.makeState?.() }),
    think,
    guard: guardBoss,
    radiate(boss: Boss<Own>) {
      def.radiate?.(boss);
      updateGuard(boss);
    },
  };
}
