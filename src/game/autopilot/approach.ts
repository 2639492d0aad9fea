// How a pilot goes about an errand.

import {
  along,
  angle,
  angleDiff,
  CFG,
  dist,
  game,
  magnitude,
  type Point,
  ship,
  SIM_DT,
} from '../../engine/index.ts';
import type { Goal } from '../catalog/mission.ts';
import type { Course } from './course.ts';
import { isRacing, isRoaming } from './errands.ts';
import { memory, STEPS_A_LOOK } from './memory.ts';
import { fan } from './paths.ts';

/** How far from a goal it circles, for each task that is not done by going straight there. */
const ORBIT = { search: 240, guard: 170, attack: 250 };
/** In a ring at least this wide it keeps moving. */
const ROOMY = 130;
/** What moves faster than this between two looks is another errand. */
const FASTEST = 800;
/**
 * It charges from within `range`, if it is no hotter than `heat` and no further than `angle` off the
 * line that the ram needs. Until then it circles at `standOff`.
 */
const CHARGE = { range: 420, heat: 0.6 * CFG.heat.max, angle: 0.75, standOff: 230 };

/** Sets the course's velocity to what the errand's seems to be, and aims off for it. */
function lead(course: Course, errand: Goal): void {
  const { lastSeen } = memory();
  const vx = (errand.x - lastSeen.x) / (STEPS_A_LOOK * SIM_DT);
  const vy = (errand.y - lastSeen.y) / (STEPS_A_LOOK * SIM_DT);
  lastSeen.x = errand.x;
  lastSeen.y = errand.y;
  if (magnitude(vx, vy) > FASTEST) return;
  const ahead = errand.task === 'touch' ? Math.min(1.2, dist(ship, errand) / 500) : 0;
  course.x += vx * ahead;
  course.y += vy * ahead;
  course.vx = vx;
  course.vy = vy;
}

/** 1 if the ship is already going clockwise round a point, and otherwise -1. */
const turnRound = ({ x, y }: Point): number =>
  (y - ship.y) * ship.vx - (x - ship.x) * ship.vy < 0 ? -1 : 1;

function charge(course: Course, target: Goal): void {
  const { start } = fan;
  // Where a ram must come from one side, the body is beyond the point.
  const body = target.heading === undefined ? target : along(target, target.heading, 80);
  const offLine = angleDiff(angle(start, body), target.heading ?? angle(start, body));
  const isLinedUp = Math.abs(offLine) < CHARGE.angle;
  course.zeal = 20;
  if (isLinedUp && (start.isBoosting || start.heat < CHARGE.heat)) {
    course.isCharging = true;
    course.haste = dist(start, target) < CHARGE.range ? 30 : 0;
    return;
  }
  course.x = body.x;
  course.y = body.y;
  course.orbit = (isLinedUp ? turnRound(body) : Math.sign(offLine)) * CHARGE.standOff;
  course.haste = !isLinedUp && start.heat < CHARGE.heat ? 12 : -4;
}

function stay(course: Course, ring: Goal): void {
  if (ring.radius >= ROOMY) course.orbit = turnRound(ring) * 0.55 * ring.radius;
  else course.braking = 100;
  if (dist(ship, ring) > ring.radius + 120) return;
  course.zeal = 16;
  course.haste = -4;
}

/** The course for an errand. With none it roams on, the way that it is going. */
export function courseFor(errand: Goal | undefined): Course {
  const bearing = ship.fixedAngle === null ? ship.angle : game.time / 9;
  const { x, y } = errand ?? along(ship, bearing, 900);
  const course = { x, y, vx: 0, vy: 0, orbit: 0, braking: 0, zeal: 5, haste: 0, isCharging: false };
  if (!errand || isRoaming(errand)) return course;
  lead(course, errand);
  const { task, radius } = errand;
  const isChasing = task === 'touch' && magnitude(course.vx, course.vy) > 0.7 * ship.maxSpeed;
  course.zeal = isRacing() ? 30 : 13;
  course.haste = isRacing() || isChasing ? 14 : dist(ship, errand) > radius + 450 ? 3 : 0;
  if (errand.by === 'ram') charge(course, errand);
  else if (task === 'stay') stay(course, errand);
  else if (task !== 'touch')
    course.orbit = turnRound(errand) * (ORBIT[task] + (task === 'attack' ? radius : 0));
  return course;
}
