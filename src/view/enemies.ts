import { getVisibleEnemies } from '../engine/core/frame-cache.ts';
import { type Enemy, world } from '../engine/core/state/index.ts';
import { ENEMY_HIT_FLASH } from '../game/combat/harm-enemy.ts';
import { FOES, type FoeId } from '../game/content/bosses.ts';
import { THREAT_COLOR } from '../game/threats/shots.ts';
import type { Stage } from './stage.ts';

/** Enemies at least this large are drawn over the swarm, with a glow. */
const LARGE_RADIUS = 14;

function drawBody(stage: Stage, enemy: Enemy): void {
  const x = stage.drawnX(enemy);
  const y = stage.drawnY(enemy);
  const hit = enemy.hitFlashTimer / ENEMY_HIT_FLASH;
  // A triangle wave, out of step from one enemy to the next, makes a crowd scuttle.
  const beat =
    Math.abs(((stage.frame.time * 2.2 + enemy.eid * 0.37) % 1) - 0.5) * (1.8 / enemy.radius);
  stage.frame.world
    .image(stage.sprites[enemy.kind as FoeId], x, y, 1 + 0.15 * hit)
    .facing(enemy.faceX, enemy.faceY)
    .stretched(1 + beat, 1 - beat)
    .flash(0.85 * hit);
}

function drawLarge(stage: Stage, enemy: Enemy): void {
  const { color } = FOES[enemy.kind as FoeId];
  const { frame } = stage;
  const x = stage.drawnX(enemy);
  const y = stage.drawnY(enemy);
  frame.world.glow(x, y, enemy.radius * 2.8).tint(color, 0.4);
  if (enemy.action === 'strike') {
    frame.world
      .bolt(x - enemy.faceX * 55, y - enemy.faceY * 55, 150, 30)
      .facing(enemy.faceX, enemy.faceY)
      .tint(color, 0.9);
    frame.forces.add(x, y, 48).outward(2600).push(enemy.vx, enemy.vy);
  }
  drawBody(stage, enemy);
}

/** The enemies in the frame cache's view, and the forecasts of their attacks. */
export function drawEnemies(stage: Stage): void {
  const visible = getVisibleEnemies();
  for (const enemy of visible) if (enemy.radius < LARGE_RADIUS) drawBody(stage, enemy);
  for (const enemy of visible) if (enemy.radius >= LARGE_RADIUS) drawLarge(stage, enemy);
}

/** The enemies' shots, above everything else. */
export function drawEnemyShots(stage: Stage): void {
  for (const shot of world.enemyBullets) {
    const x = stage.drawnX(shot);
    const y = stage.drawnY(shot);
    if (stage.sees(x, y, 3 * shot.radius))
      stage.frame.threats.shot(x, y, shot.radius).tint(THREAT_COLOR);
  }
}
