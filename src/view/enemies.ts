import { getVisibleEnemies } from '../engine/core/frame-cache.ts';
import { type Enemy, world } from '../engine/core/state/index.ts';
import { ENEMY_HIT_FLASH } from '../game/combat/damage.ts';
import { THREAT_COLOR } from '../game/combat/enemy-shots.ts';
import { ENEMIES, type EnemyId } from '../game/content/enemies.ts';
import { CHARGE, SHOOT } from '../game/enemies/behaviours.ts';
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
    .image(stage.sprites[enemy.kind as EnemyId], x, y, 1 + 0.15 * hit)
    .facing(enemy.faceX, enemy.faceY)
    .stretched(1 + beat, 1 - beat)
    .flash(0.85 * hit);
}

function forecastCharge(stage: Stage, enemy: Enemy, x: number, y: number): void {
  const length = CHARGE.speed * CHARGE.duration;
  const ahead = length / 2 + enemy.radius;
  stage.frame.threats
    .lane(
      x + enemy.faceX * ahead,
      y + enemy.faceY * ahead,
      length,
      2 * enemy.radius + 6,
      1 - enemy.actionTimer / CHARGE.windUp,
    )
    .facing(enemy.faceX, enemy.faceY)
    .tint(THREAT_COLOR);
}

function forecastShot(stage: Stage, enemy: Enemy, x: number, y: number): void {
  const muzzle = enemy.radius + 6;
  const readiness = 1 - enemy.actionTimer / SHOOT.windUp;
  stage.frame.threats
    .shot(x + enemy.faceX * muzzle, y + enemy.faceY * muzzle, 1 + 5 * readiness)
    .tint(THREAT_COLOR);
}

function drawLarge(stage: Stage, enemy: Enemy): void {
  const { color, behaviour } = ENEMIES[enemy.kind as EnemyId];
  const { frame } = stage;
  const x = stage.drawnX(enemy);
  const y = stage.drawnY(enemy);
  frame.world.glow(x, y, enemy.radius * 2.8).tint(color, 0.4);
  if (enemy.action === 'windUp')
    (behaviour === 'charge' ? forecastCharge : forecastShot)(stage, enemy, x, y);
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
