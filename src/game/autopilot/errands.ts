// Where the autopilot wants to be. It knows only what the screen and its arrows show.

import { dist, game, type Orb, type Point, ship, world } from '../../engine/index.ts';
import type { Goal } from '../catalog/mission.ts';
import { rulesOf } from '../missions/index.ts';
import { goalAt } from '../missions/kit.ts';
import { currentGoal } from '../run/orders.ts';
import { voyage } from '../state.ts';
import { isOnScreen } from './sight.ts';

/** How far it strays for a prize with a goal to see to, and with none. */
const DETOUR = { busy: 380, free: 1500 };
/** It makes for the portal with this many seconds left, or below this share of its hull. */
const LEAVE = { seconds: 15, hull: 0.35 };
/** It makes for the arena this many seconds before it wakes. */
const EARLY = 6;
/** Below this share of its hull it stops at repair stations. */
const HURT = 0.7;

/** The loose orb on the screen that is worth most for the way to it. */
function bestOrb(): Orb | undefined {
  let best: Orb | undefined;
  let most = 0;
  for (const orb of world.xpOrbs) {
    if (orb.pull > 0 || !isOnScreen(orb, 0)) continue;
    // Measured from a little ahead, as turning back takes time.
    const [dx, dy] = [orb.x - ship.x - ship.vx / 2, orb.y - ship.y - ship.vy / 2];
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

function isGoalPressing(): boolean {
  if (game.portal)
    return (
      voyage().missionTimer < LEAVE.seconds ||
      ship.hp < LEAVE.hull * ship.hpMax ||
      game.bossLevelCleared
    );
  return (game.bossArena?.wakeTimer ?? 0) < EARLY;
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
  const goal = isGoalPressing() ? currentGoal() : undefined;
  if (goal && isRacing()) return goal;
  const errand = nearestPrize(goal ? DETOUR.busy : DETOUR.free) ?? goal;
  if (errand) return errand;
  const orb = bestOrb();
  return orb && goalAt(orb, 0, 'touch');
}

/** Whether an errand is only to gather XP, or there is none. */
export const isRoaming = (errand: Goal | undefined): boolean => !errand || errand.radius === 0;
