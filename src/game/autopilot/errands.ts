// Where the autopilot wants to be. It knows only what the screen and its arrows show.

import { dist, dist2, type Point } from '../../engine/core/math/index.ts';
import { game, ship, world } from '../../engine/core/state/index.ts';
import { type Goal, goalAt } from '../missions/kit.ts';
import { currentGoal } from '../run/orders.ts';
import { pull } from './urge.ts';

/** How far it strays for a prize with a goal to see to, and with none; and how far it sees orbs. */
const DETOUR = { busy: 380, free: 1500, orb: 600 };
/** It makes for the portal with this many seconds left, or below this share of its hull. */
const LEAVE = { seconds: 15, hull: 0.35 };
/** It makes for the arena this many seconds before it wakes. */
const EARLY = 6;
/** How far from a goal it circles, for each task that is not done by going straight there. */
const ORBIT = { search: 240, guard: 170, attack: 250 };
/** The pull of a goal. */
const ZEAL = 1.5;

function nearest(points: readonly Point[], sight: number): Point | undefined {
  let best: Point | undefined;
  for (const point of points)
    if (dist2(ship, point) < (best ? dist2(ship, best) : sight * sight)) best = point;
  return best;
}

/** Whether it is racing something, and has no time for anything else. */
export function isRacing(): boolean {
  const { mission } = game;
  if (mission?.status !== 'active') return false;
  if (mission.type === 'gauntlet') return mission.clock !== null;
  return mission.type === 'chase' && dist(ship, mission.courier) < 600;
}

function isGoalPressing(): boolean {
  if (game.portal)
    return (
      game.missionTimer < LEAVE.seconds ||
      ship.hp < LEAVE.hull * ship.hpMax ||
      game.bossLevelCleared
    );
  return (game.bossArena?.wakeTimer ?? 0) < EARLY;
}

function nearestPrize(sight: number): Goal | undefined {
  const isHurt = ship.hp < 0.7 * ship.hpMax;
  const arena = game.sealedArena ? game.bossArena : null;
  const isReachable = (at: Point): boolean => !arena || dist(at, arena) < arena.radius;
  const toSitOn: Point[] = [
    ...world.weaponBoxes,
    ...world.eventStars,
    ...(isHurt ? world.regenStations : []),
  ];
  const toTouch = [...world.artifactBoxes, ...world.pickups, ...world.sigils, ...world.goldenStars];
  const prize = nearest([...toSitOn, ...toTouch].filter(isReachable), sight);
  return prize && goalAt(prize, 60, toSitOn.includes(prize) ? 'stay' : 'touch');
}

/** The goal if it presses, unless a prize is close by; otherwise the nearest prize or orb. */
export function chooseErrand(): Goal | undefined {
  const goal = isGoalPressing() ? currentGoal() : undefined;
  if (goal && (isRacing() || game.overtime > 0)) return goal;
  const errand = nearestPrize(goal ? DETOUR.busy : DETOUR.free) ?? goal;
  if (errand) return errand;
  const orb = nearest(
    world.xpOrbs.filter((each) => each.pull === 0),
    DETOUR.orb,
  );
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
