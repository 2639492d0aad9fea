import {
  cos,
  type Enemy,
  game,
  Juice,
  type Patrol,
  randRange,
  ship,
  SIM_DT,
  sin,
  world,
} from '../../engine/index.ts';
import type { Senses } from '../catalog/enemy.ts';
import { catalog } from '../catalog/index.ts';
import { face, fly } from '../horde/index.ts';
import { keepWhere } from '../lists.ts';
import { bearingAhead, pickEnemyKind, SPAWN_RADIUS, spawnBeyondView } from './placement.ts';

/** How near the ship must come for a patrol to notice it. */
export const PATROL_SIGHT = 260;

const SQUAD = { size: 7, spacing: 46, seconds: 30, pace: 0.8 };

/** Sends a wedge of enemies across the ship's path. */
export function launchPatrol(): void {
  const bearing = bearingAhead();
  const exit = bearing + Math.PI + randRange(-0.6, 0.6);
  const leader = spawnBeyondView(pickEnemyKind(game.enemyDifficultyLevel), bearing);
  leader.patrol = leader.eid;
  for (let i = 1; i < SQUAD.size; i++) {
    const rank = Math.ceil(i / 2) * SQUAD.spacing;
    const kind = i < 3 ? catalog.wingman : pickEnemyKind(game.enemyDifficultyLevel);
    spawnBeyondView(kind, bearing + (i % 2 === 0 ? rank : -rank) / SPAWN_RADIUS, rank).patrol =
      leader.eid;
  }
  const reach = 2 * SPAWN_RADIUS;
  world.patrols.push({
    id: leader.eid,
    x: ship.x + cos(exit) * reach,
    y: ship.y + sin(exit) * reach,
    timer: SQUAD.seconds,
    isRaid: false,
  });
}

/** One step of an enemy that keeps to its patrol's route. If it sees the ship, the whole squad hunts. */
export function flyPatrol(enemy: Enemy, { speed, distance }: Senses): void {
  const patrol = world.patrols.find(({ id }) => id === enemy.patrol);
  if (!patrol) return void (enemy.patrol = 0);
  face(enemy, patrol);
  fly(enemy, speed * SQUAD.pace);
  if (patrol.isRaid || patrol.timer <= 0 || distance > PATROL_SIGHT) return;
  patrol.timer = 0;
  Juice.fire('detected');
}

const isOnRoute = (patrol: Patrol): boolean => (patrol.timer -= SIM_DT) > 0;

/** Ends the patrols that have seen the ship or run out of time. */
export function updatePatrols(): void {
  keepWhere(world.patrols, isOnRoute);
}
