// Where the autopilot wants to be. It knows only what the screen and its arrows show.

import { dist, game, type Orb, type Point, ship, world } from '../../engine/index.ts';
import type { Goal } from '../catalog/mission.ts';
import { rulesOf } from '../missions/index.ts';
import { goalAt } from '../missions/kit.ts';
import { currentGoal } from '../run/orders.ts';
import { voyage } from '../state.ts';
import { pull } from './urge.ts';

/** How far it strays for a prize with a goal to see to, and with none; and how far it sees orbs. */
const DETOUR = { busy: 380, free: 1500, orb: 600 };
/** It makes for the portal with this many seconds left, or below this share of its hull. */
const LEAVE = { seconds: 15, hull: 0.35 };
/** It makes for the arena this many seconds before it wakes. */
const EARLY = 6;
/** How far from a goal it circles, for each task that is not done by going straight there. */
const ORBIT = { search: 240, guard: 170, attack: 250 };
/** Below this share of its hull it stops at repair stations. */
const HURT = 0.7;
/** The pull of a goal. */
const ZEAL = 1.5;

function nearestLooseOrb(): Orb | undefined {
  let nearest: Orb | undefined;
  let least = DETOUR.orb * DETOUR.orb;
  for (const orb of world.xpOrbs) {
    const squared = (orb.x - ship.x) * (orb.x - ship.x) + (orb.y - ship.y) * (orb.y - ship.y);
    if (orb.pull > 0 || squared >= least) continue;
    nearest = orb;
    least = squared;
  }
  return nearest;
}

/** Whether it is racing something, and has no time for anything else. */
export function isRacing(): boolean {
  const { mission } = game;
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
  if (goal && (isRacing() || game.overtime > 0)) return goal;
  const errand = nearestPrize(goal ? DETOUR.busy : DETOUR.free) ?? goal;
  if (errand) return errand;
  const orb = nearestLooseOrb();
  return orb && goalAt(orb, 0, 'touch');
}

/** Adds the urge that gets an errand done. */
export function seek(errand: Goal): void {
  const distance = dist(ship, errand);
  if (errand.task === 'touch') return pull(errand, isRacing() ? 2 * ZEAL : ZEAL);
  if (errand.task === 'stay')
    return pull(errand, ZEAL * Math.min(1, distance / Math.max(90, errand.radius)));
  const beyond = distance - ORBIT[errand.task] - (errand.task === 'attack' ? errand.radius : 0);
  pull(errand, Math.max(-ZEAL, Math.min(ZEAL, beyond / 100)), beyond < 200 ? 1 : 0);
}
