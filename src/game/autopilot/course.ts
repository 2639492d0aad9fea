import { clamp, type Point } from '../../engine/index.ts';

/** A circle to fly. Its radius, `orbit`, is negative for anticlockwise. */
export interface Circle extends Point {
  orbit: number;
}

/** How a pilot would fly if nothing were in the way: round a point that may be moving, or with no `orbit` at it. */
export interface Course extends Circle {
  vx: number;
  vy: number;
  /** It slows to a stop over this distance; 0 to fly through. */
  braking: number;
  /** What leaving the course costs, and what hurrying along it is worth, in points of damage. */
  zeal: number;
  haste: number;
  /** It means to ram what is there, however heavy. */
  isCharging: boolean;
}

/** A pilot that is this far off its circle makes for it at half a right angle. */
const ORBIT_SLACK = 70;
/** It looks this many seconds further along its way, to make up for the hull's drift. */
const LEAD = 0.2;

/** Sets `stick` to follow a course, for a ship that will be somewhere in `seconds`. */
export function follow(
  course: Course,
  from: Point & { vx: number; vy: number },
  seconds: number,
  stick: Point,
): void {
  const { orbit, braking } = course;
  const dx = course.x + course.vx * seconds - from.x - from.vx * LEAD;
  const dy = course.y + course.vy * seconds - from.y - from.vy * LEAD;
  const distance = Math.sqrt(dx * dx + dy * dy) || 1;
  if (orbit === 0) {
    const throttle = braking > 0 ? Math.min(1, distance / braking) : 1;
    stick.x = (dx / distance) * throttle;
    stick.y = (dy / distance) * throttle;
    return;
  }
  const inward = clamp((distance - Math.abs(orbit)) / ORBIT_SLACK, -3, 6);
  const round = Math.sign(orbit);
  const scale = 1 / (distance * Math.sqrt(inward * inward + 1));
  stick.x = (dx * inward + dy * round) * scale;
  stick.y = (dy * inward - dx * round) * scale;
}
