import { SIM_DT } from '../../engine/core/config/index.ts';
import { countDown } from '../../engine/core/math/index.ts';
import { type Enemy, game, ship } from '../../engine/core/state/index.ts';
import { drainEnemy } from '../combat/harm-enemy.ts';
import { FOES } from '../content/bosses.ts';
import { rowOf } from '../content/table.ts';
import { flyPatrol } from '../director/patrols.ts';
import { AFFIX_RULES } from './affix-rules.ts';
import { BEHAVIOURS, isCommitted } from './behaviours/index.ts';
import { type Behaviour, chase, fly, pressOn, turnToShip, type Senses } from './behaviours/kit.ts';
import { chaseSpeed, slotOf } from './bodies.ts';

/** The factor on a hastened enemy's speed. */
const HASTE = 1.55;

const senses: Senses = { speed: 0, distance: 0 };
/** The enemies that have thought this step, and that act on their neighbours. */
const radiant: Enemy[] = [];

function hasTimers(enemy: Enemy): boolean {
  const { actionTimer, hitFlashTimer, ramTimer, stunTimer, hasteTimer, burnTimer } = enemy;
  return actionTimer + hitFlashTimer + ramTimer + stunTimer + hasteTimer + burnTimer > 0;
}

function ageStatus(enemy: Enemy): void {
  enemy.actionTimer = countDown(enemy.actionTimer, SIM_DT);
  enemy.hitFlashTimer = countDown(enemy.hitFlashTimer, SIM_DT);
  enemy.ramTimer = countDown(enemy.ramTimer, SIM_DT);
  enemy.stunTimer = countDown(enemy.stunTimer, SIM_DT);
  enemy.hasteTimer = countDown(enemy.hasteTimer, SIM_DT);
  if (enemy.burnTimer === 0) return;
  enemy.burnTimer = countDown(enemy.burnTimer, SIM_DT);
  drainEnemy(enemy, enemy.burnRate * SIM_DT, enemy.burnSource);
}

function deliberate(enemy: Enemy, behaviour: Behaviour): void {
  const dx = ship.x - enemy.x;
  const dy = ship.y - enemy.y;
  senses.distance = Math.sqrt(dx * dx + dy * dy);
  if (enemy.hp <= 0) fly(enemy, 0);
  else if (enemy.stunTimer > 0 && !isCommitted(enemy)) {
    enemy.action = 'advance';
    fly(enemy, 0);
  } else if (enemy.patrol !== 0) flyPatrol(enemy, senses);
  else behaviour.think(enemy, senses);
}

/** Ages an enemy's burns and stuns, and lets it decide how to fly and when to attack. */
function think(enemy: Enemy): void {
  const { speed } = rowOf(FOES, enemy.kind);
  const behaviour = rowOf(BEHAVIOURS, enemy.kind);
  const isBusy = hasTimers(enemy);
  if (isBusy) ageStatus(enemy);
  const isRadiant = behaviour.radiate !== undefined || enemy.affix !== '';
  if (isRadiant) radiant.push(enemy);
  senses.speed = speed * game.worldKnobs.speed * (enemy.hasteTimer > 0 ? HASTE : 1);
  deliberate(enemy, behaviour);
  if (behaviour.think === chase && !isBusy && !isRadiant && enemy.patrol === 0 && enemy.hp > 0)
    chaseSpeed[slotOf(enemy)] = speed;
}

/** Lets every enemy think. Most of a horde has a `chaseSpeed`, and needs no more than its columns. */
export function thinkAll(enemies: readonly Enemy[]): void {
  const { speed } = game.worldKnobs;
  radiant.length = 0;
  // In a loop of its own, one enemy's square roots overlap the next's.
  for (let slot = 0; slot < enemies.length; slot++) if (chaseSpeed[slot]! > 0) turnToShip(slot);
  for (let slot = 0; slot < enemies.length; slot++) {
    senses.speed = chaseSpeed[slot]! * speed;
    if (chaseSpeed[slot]! > 0) pressOn(slot, senses);
    else think(enemies[slot]!);
  }
}

/** Lets menders and elites that are not stunned act on themselves and their neighbours. */
export function radiateEnemies(): void {
  for (const enemy of radiant) {
    if (enemy.hp <= 0 || enemy.stunTimer > 0) continue;
    rowOf(BEHAVIOURS, enemy.kind).radiate?.(enemy);
    if (enemy.affix) rowOf(AFFIX_RULES, enemy.affix).radiate?.(enemy);
  }
}
