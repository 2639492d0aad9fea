import { cos, sin, TAU } from '../../engine/core/math/index.ts';
import { swapRemove } from '../../engine/core/pools.ts';
import { Sig } from '../../engine/core/signals.ts';
import { type Enemy, game, ship, world } from '../../engine/core/state/index.ts';
import { showEffect } from '../../engine/vfx/effects.ts';
import type { JuiceEvent } from '../../engine/vfx/juice-table.ts';
import { Juice } from '../../engine/vfx/juice.ts';
import { ENEMIES, type EnemyDef } from '../content/enemies.ts';
import { rowOf } from '../content/table.ts';
import { releaseEnemy, spawnEnemy } from '../enemies/roster.ts';

/** The speed at which a splitter's brood is thrown clear. */
const SPLIT_SPEED = 260;

function killEvent({ radius }: Enemy): JuiceEvent {
  if (radius < 14) return 'enemy_kill_tiny';
  return radius < 24 ? 'enemy_kill' : 'enemy_kill_large';
}

function split(parent: Enemy, { kind, count }: NonNullable<EnemyDef['splits']>): void {
  for (let i = 0; i < count; i++) {
    const outX = cos((TAU * i) / count);
    const outY = sin((TAU * i) / count);
    const child = spawnEnemy(
      kind,
      parent.x + outX * parent.radius,
      parent.y + outY * parent.radius,
    );
    child.vx = outX * SPLIT_SPEED;
    child.vy = outY * SPLIT_SPEED;
  }
}

/** Removes each enemy that has no health left, and pays for it once, however often it was hit. */
export function settleEnemyDeaths(): void {
  for (let i = world.enemies.length - 1; i >= 0; i--) {
    const enemy = world.enemies[i]!;
    if (enemy.hp > 0) continue;
    const def = rowOf(ENEMIES, enemy.kind);
    swapRemove(world.enemies, i);
    game.kills++;
    Juice.fire(killEvent(enemy));
    showEffect('enemyDeath', enemy, enemy.radius, def.color);
    if (def.splits) split(enemy, def.splits);
    Sig.fire('enemy_killed', enemy.eid, 0, enemy.x, enemy.y, enemy.kind);
    releaseEnemy(enemy);
  }
}

/** Ends the run if the hull is gone. */
export function settleShipDeath(): void {
  if (ship.hp > 0) return;
  game.phase = 'dead';
  Juice.fire('player_death');
  showEffect('shipDeath', ship, 220, 0xffb070);
}
