import { dist, game, ship } from '../../engine/index.ts';
import { ARENA_HEART } from '../bosses/arena.ts';
import { activeBoss } from '../bosses/fight.ts';
import type { Goal, Objective } from '../catalog/mission.ts';
import { rulesOf } from '../missions/index.ts';
import { goalAt } from '../missions/kit.ts';
import { currentSector } from '../sector/pressure.ts';
import { PORTAL } from './portal.ts';

/** Where the arrow points now; undefined when there is nothing to do but survive. */
export function currentGoal(): Goal | undefined {
  const { portal, mission, bossArena } = game;
  const boss = activeBoss();
  if (portal) return goalAt(portal, PORTAL.radius, 'stay');
  if (boss) return goalAt(boss, boss.radius, 'attack');
  if (bossArena && !game.bossLevelCleared) return goalAt(bossArena, ARENA_HEART, 'touch');
  return mission?.status === 'active' ? rulesOf(mission).goal(mission) : undefined;
}

function bossObjective(wakeTimer: number): Objective {
  const boss = activeBoss();
  if (boss) return { order: 'Destroy the boss', progress: 1 - boss.hp / boss.hpMax };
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
  if (bossArena) return bossObjective(bossArena.wakeTimer);
  if (mission?.status === 'active') return rulesOf(mission).objective(mission);
  return mission
    ? { order: 'Mission failed: survive until the portal opens', progress: 0 }
    : undefined;
}
