import { dist, game, ship } from '../../engine/index.ts';
import { ARENA_HEART } from '../bosses/arena.ts';
import { activeBoss, activeBosses } from '../bosses/fight.ts';
import { defOf, EXPOSURE, isExposed } from '../bosses/guard.ts';
import type { Boss } from '../catalog/enemy.ts';
import type { Circle, Goal, Objective } from '../catalog/mission.ts';
import { rulesOf } from '../missions/index.ts';
import { goalAt } from '../missions/kit.ts';
import { currentSector } from '../sector/pressure.ts';
import { PORTAL } from './portal.ts';

/** Where the arrow points now; undefined when there is nothing to do but survive. */
export function currentGoal(): Goal | undefined {
  const { portal, mission, bossArena } = game;
  const boss = activeBoss();
  if (portal) return goalAt(portal, PORTAL.radius, 'stay');
  if (boss)
    return isExposed(boss) ? goalAt(boss, boss.radius, 'attack') : defOf(boss).weakness.goal(boss);
  if (bossArena && !game.bossLevelCleared) return goalAt(bossArena, ARENA_HEART, 'touch');
  return mission?.status === 'active' ? rulesOf(mission).goal(mission) : undefined;
}

/** The circles to keep out of, such as searchlights and a boss's coils. */
export function keepOut(): readonly Circle[] {
  const { mission } = game;
  if (mission?.status === 'active') return rulesOf(mission).keepOut?.(mission) ?? [];
  return activeBosses().flatMap((boss) => defOf(boss).keepOut?.(boss) ?? []);
}

/** What a boss asks for now. Once its guard is down, the progress is the time that is left. */
export function bossObjective(boss: Boss): Objective {
  const { weakness } = defOf(boss);
  return isExposed(boss)
    ? { order: 'Its guard is down: hit it now', progress: boss.own.exposedTimer / EXPOSURE.seconds }
    : { order: weakness.order, progress: weakness.progress?.(boss) ?? 0 };
}

function arenaObjective(wakeTimer: number): Objective {
  if (game.bossLevelCleared) return { order: 'The way is clear', progress: 1 };
  if (wakeTimer === 0) return { order: 'Enter the arena', progress: 1 };
  return {
    order: 'Survive until the arena wakes',
    progress: 1 - wakeTimer / currentSector().boss!.wakesAfter,
    tally: `${Math.ceil(wakeTimer)} s`,
  };
}

/** What the HUD asks of the player now; undefined in a sector that asks nothing. */
export function currentObjective(): Objective | undefined {
  const { portal, mission, bossArena } = game;
  if (portal) {
    const isInside = dist(ship, portal) <= PORTAL.radius;
    const waiting =
      game.overtime > 0 ? 'Escape by the portal' : 'Take the portal, or stay for more';
    return { order: isInside ? 'Hold to jump' : waiting, progress: portal.charge };
  }
  const boss = activeBoss();
  if (boss) return bossObjective(boss);
  if (bossArena) return arenaObjective(bossArena.wakeTimer);
  if (mission?.status === 'active') return rulesOf(mission).objective(mission);
  return mission
    ? { order: 'Mission failed: survive until the portal opens', progress: 0 }
    : undefined;
}
