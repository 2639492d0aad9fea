import { countDown, type Enemy, game, ship, SIM_DT } from '../../engine/index.ts';
import type { Behaviour, Senses } from '../catalog/enemy.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { drainEnemy } from '../combat/harm-enemy.ts';
import { flyPatrol } from '../director/patrols.ts';
import { chase, fly, isCommitted, leaveChasing, steerHorde } from '../horde/index.ts';
import { actByAffixes } from './affix-rules.ts';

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
  else if (behaviour.think) behaviour.think(enemy, senses);
  else chase(enemy, senses);
}

/** Ages an enemy's burns and stuns, and lets it decide how to fly and when to attack. */
function think(enemy: Enemy): void {
  const def = rowOf(catalog.foes, enemy.kind);
  const isBusy = hasTimers(enemy);
  if (isBusy) ageStatus(enemy);
  const isRadiant = def.radiate !== undefined || enemy.affix !== '';
  if (isRadiant) radiant.push(enemy);
  senses.speed = def.speed * game.worldKnobs.speed * (enemy.hasteTimer > 0 ? HASTE : 1);
  deliberate(enemy, def);
  if (!def.think && !isBusy && !isRadiant && enemy.patrol === 0 && enemy.hp > 0)
    leaveChasing(enemy, def.speed);
}

/** Lets every enemy think. */
export function thinkEnemies(): void {
  radiant.length = 0;
  steerHorde(think);
}

/** Lets menders and elites that are not stunned act on themselves and their neighbours. */
export function radiateEnemies(): void {
  for (const enemy of radiant) {
    if (enemy.hp <= 0 || enemy.stunTimer > 0) continue;
    rowOf(catalog.foes, enemy.kind).radiate?.(enemy);
    if (enemy.affix) actByAffixes(enemy, 'radiate');
  }
}
