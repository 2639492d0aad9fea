import { SIM_DT } from '../../engine/core/config/index.ts';
import { countDown, dist } from '../../engine/core/math/index.ts';
import { type Enemy, game, ship, world } from '../../engine/core/state/index.ts';
import { drainEnemy } from '../combat/harm-enemy.ts';
import { FOES } from '../content/bosses.ts';
import { rowOf } from '../content/table.ts';
import { flyPatrol } from '../director/patrols.ts';
import { AFFIX_RULES } from './affix-rules.ts';
import { BEHAVIOURS, isCommitted } from './behaviours/index.ts';
import { fly } from './behaviours/kit.ts';

/** The factor on a hastened enemy's speed. */
const HASTE = 1.55;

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

function reel(enemy: Enemy): void {
  enemy.action = 'advance';
  fly(enemy, 0);
}

/** Ages each enemy's burns and stuns, and lets it decide how to fly and when to attack. */
export function thinkEnemies(): void {
  for (const enemy of world.enemies) {
    ageStatus(enemy);
    const speed =
      rowOf(FOES, enemy.kind).speed * game.worldKnobs.speed * (enemy.hasteTimer > 0 ? HASTE : 1);
    if (enemy.hp <= 0) fly(enemy, 0);
    else if (enemy.stunTimer > 0 && !isCommitted(enemy)) reel(enemy);
    else if (enemy.patrol !== 0) flyPatrol(enemy, speed);
    else rowOf(BEHAVIOURS, enemy.kind).think(enemy, speed, dist(enemy, ship));
  }
}

/** Lets menders and elites that are not stunned act on themselves and their neighbours. */
export function radiateEnemies(): void {
  for (const enemy of world.enemies) {
    if (enemy.hp <= 0 || enemy.stunTimer > 0) continue;
    rowOf(BEHAVIOURS, enemy.kind).radiate?.(enemy);
    if (enemy.affix) rowOf(AFFIX_RULES, enemy.affix).radiate?.(enemy);
  }
}
