// What the autopilot keeps away from.

import {
  cos,
  dist,
  type EnemyBullet,
  type Forecast,
  game,
  hasExclusiveState,
  magnitude,
  type Point,
  pointToSegDist,
  ship,
  sin,
  world,
} from '../../engine/index.ts';
import { rulesOf } from '../missions/index.ts';
import { surroundings } from '../state.ts';
import { endOf } from '../threats/forecasts.ts';
import { closeness, pull, pullByEnemies, urge } from './urge.ts';

/** How far off it reacts to each thing, in world units. */
const SIGHT = { enemy: 190, shot: 130, forecast: 70, rock: 150, searchlight: 170, wall: 200 };
/** It dodges where a shot will be in this many seconds. */
const FORESIGHT = 0.25;

/** Steers round a circle, on the side that it was already making for, as well as away from it. */
function skirt(circle: Point & { radius: number }, sight: number, strength: number): void {
  const near = closeness(dist(ship, circle) - circle.radius, sight);
  if (near === 0) return;
  const side = (circle.y - ship.y) * urge.x - (circle.x - ship.x) * urge.y < 0 ? -0.6 : 0.6;
  pull(circle, -near * near * strength, side * near * near * strength);
}

/** Keeps clear of rocks, searchlights and an arena's wall. It weighs the urges so far, so it comes last. */
export function avoidObstacles(): void {
  const lead = magnitude(ship.vx, ship.vy) * 0.2;
  const strength = 2.5 * Math.max(1, magnitude(urge.x, urge.y));
  const { mission, bossArena } = game;
  for (const rock of surroundings().obstacles) {
    const apart = Math.max(Math.abs(rock.x - ship.x), Math.abs(rock.y - ship.y)) - rock.radius;
    if (apart < SIGHT.rock + lead) skirt(rock, SIGHT.rock + lead, strength);
  }
  if (mission?.status === 'active')
    for (const circle of rulesOf(mission).keepOut?.(mission) ?? [])
      skirt(circle, SIGHT.searchlight + lead, strength);
  if (bossArena && game.sealedArena)
    pull(bossArena, strength * closeness(bossArena.radius - dist(ship, bossArena), SIGHT.wall));
}

/** Backs away from the enemies that are close. */
export function avoidEnemies(): void {
  pullByEnemies(SIGHT.enemy, 0, -2.5);
}

function sidestep({ x, y, vx, vy }: EnemyBullet): void {
  const soonX = x + vx * FORESIGHT;
  const soonY = y + vy * FORESIGHT;
  const near = closeness(magnitude(ship.x - soonX, ship.y - soonY), SIGHT.shot);
  if (near > 0) pull({ x: soonX, y: soonY }, -3 * near);
}

function leave(forecast: Forecast): void {
  const near = closeness(
    pointToSegDist(ship, forecast, endOf(forecast)) - forecast.radius - ship.radius,
    SIGHT.forecast,
  );
  const strength = 3 * Math.min(1, near);
  if (forecast.length === 0) return pull(forecast, -strength);
  const acrossX = -sin(forecast.angle);
  const acrossY = cos(forecast.angle);
  const side =
    (ship.x - forecast.x) * acrossX + (ship.y - forecast.y) * acrossY < 0 ? -strength : strength;
  urge.x += acrossX * side;
  urge.y += acrossY * side;
}

/** Gets out of the way of shots and off marked ground. */
export function dodge(): void {
  if (hasExclusiveState(ship, 'starpower')) return;
  world.enemyBullets.forEach(sidestep);
  world.forecasts.forEach(leave);
}
