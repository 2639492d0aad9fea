import { type Enemy, world } from '../../engine/core/state/index.ts';
import { showEffect } from '../../engine/vfx/effects.ts';
import { requestHitFreeze } from '../../engine/vfx/hit-freeze.ts';
import { Juice } from '../../engine/vfx/juice.ts';
import { type BossAttack, BOSSES } from '../content/bosses.ts';
import { rowOf } from '../content/table.ts';
import {
  announce,
  begin,
  type Behaviour,
  type Senses,
  keepAway,
} from '../enemies/behaviours/kit.ts';
import { ATTACKS } from './attacks.ts';
import { healthAtPhase } from './phases.ts';

/** Beyond this the boss does not attack, but follows the ship at `HURRY` times its speed. */
const ATTACK_RANGE = 760;
const HURRY = 3.5;
/** Seconds from the start of a phase to its first attack. */
const PHASE_PAUSE = 1.2;

/** The attack that a boss is making, or made last. */
export function currentAttack(enemy: Enemy): BossAttack {
  const { attacks } = rowOf(BOSSES, enemy.kind).phases[enemy.phase]!;
  return attacks[Math.max(0, enemy.attacks - 1) % attacks.length]!;
}

function enterNextPhase(enemy: Enemy): void {
  enemy.phase++;
  enemy.attacks = 0;
  begin(enemy, 'advance', PHASE_PAUSE);
  world.enemyBullets.length = 0;
  Juice.fire('boss_hit');
  showEffect('bossPhase', enemy, enemy.radius, rowOf(BOSSES, enemy.kind).color, enemy.kind);
  requestHitFreeze(0.1);
}

function prowl(enemy: Enemy, { speed, distance }: Senses): void {
  const { standOff } = rowOf(BOSSES, enemy.kind);
  if (enemy.hp <= healthAtPhase(enemy, enemy.phase + 1)) return enterNextPhase(enemy);
  enemy.blocked = 0;
  keepAway(enemy, { speed: distance > ATTACK_RANGE ? speed * HURRY : speed, distance }, standOff);
  if (enemy.actionTimer > 0 || distance > ATTACK_RANGE) return;
  enemy.attacks++;
  const attack = ATTACKS[currentAttack(enemy)];
  enemy.vx = enemy.vy = 0;
  attack.begin(enemy);
  announce(enemy);
  begin(enemy, 'windUp', attack.windUp);
}

/** Every boss: it prowls, makes its phase's attacks in turn, and changes phase between two of them. */
export const boss: Behaviour = {
  isForecast: true,
  think(enemy, senses) {
    if (enemy.action === 'advance') return prowl(enemy, senses);
    const attack = ATTACKS[currentAttack(enemy)];
    enemy.vx = enemy.vy = 0;
    if (enemy.actionTimer > 0) {
      if (enemy.action === 'strike') attack.strike?.(enemy);
    } else if (enemy.action === 'windUp') begin(enemy, 'strike', attack.duration);
    else begin(enemy, 'advance', rowOf(BOSSES, enemy.kind).phases[enemy.phase]!.rest);
  },
};
