// Where the autopilot wants to be. It knows only what the screen and its arrows show.

import { dist, game, type Orb, type Point, ship, world } from '../../engine/index.ts';
import type { Goal } from '../catalog/mission.ts';
import { rulesOf } from '../missions/index.ts';
import { goalAt } from '../missions/kit.ts';
import { areBountiesOver, bounties, bountyGoal } from '../run/bounties.ts';
import { currentGoal } from '../run/orders.ts';
import { currentSector } from '../sector/pressure.ts';
import { voyage } from '../state.ts';
import { isOnScreen } from './sight.ts';

/** How far it strays for a prize with a goal to see to, and with none. */
const DETOUR = { busy: 380, free: 1500 };
/** It makes for the portal with this many seconds left, or below this share of its hull. */
const LEAVE = { seconds: 15, hull: 0.4, lateHull: 0.65 };
/** Below this share of its hull it stops at repair stations. */
const HURT = 0.7;

/** The loose orb on the screen that is worth most for the way to it. */
function bestOrb(): Orb | undefined {
  let best: Orb | undefined;
  let most = 0;
  for (const orb of world.xpOrbs) {
    if (orb.pull > 0 || !isOnScreen(orb, 0)) continue;
    // Measured from a little ahead, as turning back takes time.
    const dx = orb.x - ship.x - ship.vx / 2;
    const dy = orb.y - ship.y - ship.vy / 2;
    const worth = orb.value / (dx * dx + dy * dy + 10_000);
    if (worth <= most) continue;
    best = orb;
    most = worth;
  }
  return best;
}

/** Whether it is racing something, and has no time for anything else. */
export function isRacing(): boolean {
  const { mission } = game;
  if (game.overtime > 0 && game.portal) return true;
  return mission?.status === 'active' && rulesOf(mission).isRace?.(mission) === true;
}

function shouldLeave(): boolean {
  if (voyage().missionTimer < LEAVE.seconds || game.bossLevelCleared) return true;
  // The late swarm is not worth staying in for XP alone.
  if (currentSector().kind === 'hard')
    return (
      ship.hp < LEAVE.lateHull * ship.hpMax ||
      (!bountyGoal() && bounties().waitTimer === 0) ||
      areBountiesOver()
    );
  return ship.hp < LEAVE.hull * ship.hpMax;
}

/** What the arrow points at, or the bounty; undefined while there is time to roam. */
function pressingGoal(): Goal | undefined {
  const { portal, bossArena } = game;
  if (portal && !shouldLeave()) return bountyGoal();
  const isEarly = bossArena && bossArena.wakeTimer > dist(ship, bossArena) / ship.maxSpeed;
  return isEarly ? undefined : currentGoal();
}

function nearestPrize(sight: number): Goal | undefined {
  const arena = game.sealedArena ? game.bossArena : null;
  let nearest: Goal | undefined;
  const consider = (prizes: readonly Point[], task: Goal['task']): void => {
    for (const prize of prizes) {
      const isNearer = dist(ship, prize) < (nearest ? dist(ship, nearest) : sight);
      if (isNearer && (!arena || dist(prize, arena) < arena.radius))
        nearest = goalAt(prize, 60, task);
    }
  };
  consider(world.weaponBoxes, 'stay');
  consider(world.eventStars, 'stay');
  if (ship.hp < HURT * ship.hpMax) consider(world.regenStations, 'stay');
  for (const prizes of [world.artifactBoxes, world.pickups, world.sigils, world.goldenStars])
    consider(prizes, 'touch');
  return nearest;
}

/** The goal if it presses, unless a prize is close by; otherwise the nearest prize or orb. */
export function chooseErrand(): Goal | undefined {
  const goal = pressingGoal();
  if (goal && isRacing()) return goal;
  const errand = nearestPrize(goal ? DETOUR.busy : DETOUR.free) ?? goal;
  if (errand) return errand;
  const orb = bestOrb();
  return orb && goalAt(orb, 0, 'touch');
}

/** Whether an errand is only to gather XP, or there is none. */
export const isRoaming = (errand: Goal | undefined): boolean => !errand || errand.radius === 0;
