import {
  type Enemy,
  game,
  Juice,
  type JuiceEvent,
  requestHitFreeze,
  showEffect,
  Sig,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { isBoss, releaseEnemy, wasExpended, withdrawDead } from '../horde/index.ts';
import { actByAffixes } from './affix-rules.ts';

/** The most deaths that a step settles, with their drops. The rest wait, harmless, for the next. */
const MOST_DEATHS = 250;

const dead: Enemy[] = [];
/** A step sounds each of these once, however many fall in it. */
const events = new Set<JuiceEvent>();

function killEvent(enemy: Enemy): JuiceEvent {
  if (isBoss(enemy)) return 'boss_kill';
  if (enemy.affix) return 'elite_kill';
  if (enemy.radius < 14) return 'enemy_kill_tiny';
  return enemy.radius < 24 ? 'enemy_kill' : 'enemy_kill_large';
}

function pay(enemy: Enemy): void {
  const { eid, x, y, kind, lastHitBy } = enemy;
  game.kills++;
  game.found.add(kind);
  events.add(killEvent(enemy));
  showEffect(
    isBoss(enemy) ? 'bossDeath' : 'enemyDeath',
    enemy,
    enemy.radius,
    rowOf(catalog.foes, kind).color,
    kind,
  );
  rowOf(catalog.foes, kind).die?.(enemy);
  Sig.fire('enemy_killed', eid, 0, x, y, lastHitBy);
  if (isBoss(enemy)) Sig.fire('boss_killed', eid, 0, x, y, lastHitBy);
  if (!enemy.affix) return;
  game.eliteKills++;
  actByAffixes(enemy, 'die');
  requestHitFreeze(0.07);
  Sig.fire('elite_killed', eid, 0, x, y, lastHitBy);
}

/**
 * Removes each enemy that has no health left, and pays for it once, however often it was hit. None is
 * freed until all are paid for, as the grid still holds them. Those that a listener kills go next step.
 */
export function settleEnemyDeaths(): void {
  dead.length = 0;
  events.clear();
  withdrawDead(dead, MOST_DEATHS);
  for (const enemy of dead) if (!wasExpended(enemy)) pay(enemy);
  dead.forEach(releaseEnemy);
  for (const event of events) Juice.fire(event);
}
