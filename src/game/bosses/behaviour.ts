import { type Enemy, Juice, requestHitFreeze, showEffect, world } from '../../engine/index.ts';
import type { Attack, BossDef, Senses } from '../catalog/enemy.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { healthAtPhase } from '../combat/boss-phases.ts';
import { announce, begin } from '../enemies/kit.ts';
import { keepAway } from '../horde/index.ts';

/** Beyond this the boss does not attack, but follows the ship at `HURRY` times its speed. */
const ATTACK_RANGE = 760;
const HURRY = 3.5;
/** Seconds from the start of a phase to its first attack. */
const PHASE_PAUSE = 1.2;

/** The attack that a boss is making, or made last. */
export function currentAttack(enemy: Enemy): string {
  const { attacks } = rowOf(catalog.bosses, enemy.kind).phases[enemy.phase]!;
  return attacks[Math.max(0, enemy.attacks - 1) % attacks.length]!;
}

const attackOf = (enemy: Enemy): Attack =>
  rowOf(rowOf(catalog.bosses, enemy.kind).attacks, currentAttack(enemy));

function enterNextPhase(enemy: Enemy): void {
  enemy.phase++;
  enemy.attacks = 0;
  begin(enemy, 'advance', PHASE_PAUSE);
  world.enemyBullets.length = 0;
  Juice.fire('boss_hit');
  showEffect('bossPhase', enemy, enemy.radius, rowOf(catalog.bosses, enemy.kind).color, enemy.kind);
  requestHitFreeze(0.1);
}

function prowl(enemy: Enemy, { speed, distance }: Senses): void {
  const { standOff } = rowOf(catalog.bosses, enemy.kind);
  if (enemy.hp <= healthAtPhase(enemy, enemy.phase + 1)) return enterNextPhase(enemy);
  enemy.blocked = 0;
  keepAway(enemy, { speed: distance > ATTACK_RANGE ? speed * HURRY : speed, distance }, standOff);
  if (enemy.actionTimer > 0 || distance > ATTACK_RANGE) return;
  enemy.attacks++;
  const attack = attackOf(enemy);
  enemy.vx = enemy.vy = 0;
  attack.begin(enemy);
  announce(enemy);
  begin(enemy, 'windUp', attack.windUp);
}

function think(enemy: Enemy, senses: Senses): void {
  if (enemy.action === 'advance') return prowl(enemy, senses);
  const attack = attackOf(enemy);
  enemy.vx = enemy.vy = 0;
  if (enemy.actionTimer > 0) {
    if (enemy.action === 'strike') attack.strike?.(enemy);
  } else if (enemy.action === 'windUp') begin(enemy, 'strike', attack.duration);
  else begin(enemy, 'advance', rowOf(catalog.bosses, enemy.kind).phases[enemy.phase]!.rest);
}

/** A boss: it prowls, makes its phase's attacks in turn, and changes phase between two of them. */
export function defineBoss<Name extends string>(boss: BossDef<Name>): BossDef {
  return { ...boss, isForecast: true, think };
}

/** Does something `count` times. */
export const repeat = (count: number, act: (index: number) => void): void => {
  for (let i = 0; i < count; i++) act(i);
};
