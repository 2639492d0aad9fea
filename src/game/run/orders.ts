import { dist, game, type Portal, ship } from '../../engine/index.ts';
import { ARENA_HEART } from '../bosses/arena.ts';
import { activeBoss, activeBosses } from '../bosses/fight.ts';
import { defOf, EXPOSURE, isExposed } from '../bosses/guard.ts';
import type { Boss } from '../catalog/enemy.ts';
import type { Circle, Goal, Objective } from '../catalog/mission.ts';
import { salvageWorth } from '../loot/salvage.ts';
import { objectiveOf, rulesOf } from '../missions/index.ts';
import { goalAt } from '../missions/kit.ts';
import { currentSector } from '../sector/pressure.ts';
import { voyage } from '../state.ts';
import { bounties, type Bounty, bountyPay, rulesOfBounty } from './bounties.ts';
import { HORDE_ROUNDS, hordeRounds } from './horde-rounds.ts';
import { earlyPay, PORTAL } from './portal.ts';

/** Where the run goes on, whatever bounty is open; undefined when there is nothing to do but survive. */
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

const inSalvage = (amount: number): number => Math.floor(salvageWorth(amount));

function bountyObjective(bounty: Bounty): Objective {
  const rules = rulesOfBounty(bounty);
  const pays = `+${inSalvage(bountyPay(bounties().won + 1))} salvage within ${Math.ceil(bounty.timer)} s`;
  const label = `${pays} · portal +${inSalvage(earlyPay())}`;
  return { ...rules.objective(bounty.state), risk: { label, left: bounty.timer / rules.seconds } };
}

function portalObjective(portal: Portal): Objective {
  const { open } = bounties();
  const isInside = dist(ship, portal) <= PORTAL.radius;
  if (open && !isInside) return bountyObjective(open);
  const waiting = game.overtime > 0 ? 'Escape by the portal' : 'Take the portal, or stay for more';
  const pay = inSalvage(earlyPay());
  const tally = pay > 0 ? `+${pay} salvage` : '';
  return { order: isInside ? 'Hold to jump' : waiting, progress: portal.charge, tally };
}

function hordeObjective(): Objective {
  const { seconds, finale } = HORDE_ROUNDS;
  const next = hordeRounds().called + 1;
  const left = Math.max(0, next * seconds - voyage().sectorTime);
  const order = next < finale ? `Survive until boss ${next}` : 'Survive until the finale';
  return { order, progress: 1 - left / seconds, tally: `${Math.ceil(left)} s` };
}

/** What the HUD asks of the player now; undefined in a sector that asks nothing. */
export function currentObjective(): Objective | undefined {
  const { portal, mission, bossArena } = game;
  if (portal) return portalObjective(portal);
  const boss = activeBoss();
  if (boss) return bossObjective(boss);
  if (bossArena) return arenaObjective(bossArena.wakeTimer);
  if (mission?.status === 'active') return objectiveOf(mission);
  if (game.isHorde) return hordeObjective();
  return mission
    ? { order: 'Mission failed: survive until the portal opens', progress: 0 }
    : undefined;
}
