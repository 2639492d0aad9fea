import { CFG } from '../core/config/index.ts';
import {
  angleDiff,
  approach,
  atan2,
  cos,
  countDown,
  magnitude,
  normalizeAngle,
  pow,
  sin,
  turnToward,
} from '../core/math/index.ts';
import {
  AXIS_MAX,
  type InputState,
  type ShipBody,
  type ShipHandling,
  type ShipHeat,
  type ShipStatus,
} from '../core/state/index.ts';
import { hasExclusiveState } from './states.ts';

type Flier = ShipBody & ShipHandling & ShipHeat & ShipStatus;

/** The factor that boost, heat, Star Power and a shock put on both thrust and top speed. */
function power(ship: Flier): number {
  const boost = ship.boostMult + (CFG.heat.boostBonus * ship.heat) / CFG.heat.max;
  const star = hasExclusiveState(ship, 'starpower') ? CFG.starPower.speed : 1;
  const shock = ship.electricHitTimer > 0 ? CFG.flight.shockedPower : 1;
  return (ship.boosting ? boost : 1) * star * shock;
}

function dragAt(ship: ShipHandling, speed: number): number {
  // A modifier can take `maxSpeed` to zero.
  const pace = speed / Math.max(1, ship.maxSpeed);
  return ship.drag * speed * pow(pace, ship.dragCurve) + CFG.flight.brake;
}

function coast(ship: Flier, dt: number): void {
  const speed = magnitude(ship.vx, ship.vy);
  if (speed === 0) return;
  const kept = approach(speed, 0, dragAt(ship, speed) * dt) / speed;
  ship.vx *= kept;
  ship.vy *= kept;
}

/** `alignment` is 1 when the nose is on course, and 0 or less when it is square to it or worse. */
function burn(ship: Flier, heading: number, alignment: number, dt: number): void {
  const noseX = cos(heading);
  const noseY = sin(heading);
  const top = ship.maxSpeed * power(ship) * ship.throttle;
  let forward = ship.vx * noseX + ship.vy * noseY;
  const sideways = (ship.vy * noseX - ship.vx * noseY) * (1 - ship.grip * dt);

  if (forward > top || top === 0 || alignment <= 0) {
    const floor = alignment > 0 ? top : 0;
    forward = approach(forward, floor, dragAt(ship, Math.abs(forward)) * dt);
  } else {
    const headroom = 1 - pow(Math.max(0, forward) / top, ship.accelCurve);
    forward = approach(forward, top, ship.thrust * power(ship) * alignment * headroom * dt);
  }
  ship.vx = forward * noseX - sideways * noseY;
  ship.vy = forward * noseY + sideways * noseX;
}

/** Where the ship goes when it boosts with no steering. */
function presentCourse(ship: Flier): number {
  const isAdrift = ship.fixedAngle !== null && (ship.vx !== 0 || ship.vy !== 0);
  return isAdrift ? atan2(ship.vy, ship.vx) : ship.angle;
}

/** Turns the hull toward the course, and returns the direction in which it now thrusts. */
function turn(ship: Flier, course: number, dt: number): number {
  if (ship.superHandling > 0) {
    const speed = magnitude(ship.vx, ship.vy);
    ship.vx = cos(course) * speed;
    ship.vy = sin(course) * speed;
    ship.angle = ship.fixedAngle ?? course;
    return course;
  }
  const before = ship.angle;
  ship.angle = turnToward(before, ship.fixedAngle ?? course, ship.turnSpeed * dt);
  const kept = 1 - (ship.movementBleed * Math.abs(angleDiff(before, ship.angle))) / Math.PI;
  ship.vx *= kept;
  ship.vy *= kept;
  return ship.fixedAngle === null ? ship.angle : course;
}

/** Turns the ship and changes its velocity for one step. Moving it is left to the physics. */
export function steer(ship: Flier, input: InputState, dt: number): void {
  ship.prevAngle = ship.angle;
  ship.electricHitTimer = countDown(ship.electricHitTimer, dt);
  const stick = Math.min(1, magnitude(input.moveX, input.moveY) / AXIS_MAX);
  ship.throttle = ship.stalled ? 0 : ship.boosting ? 1 : stick;
  if (ship.stalled) {
    const spin = (CFG.heat.stallSpin * ship.heat) / CFG.heat.max;
    ship.angle = normalizeAngle(ship.angle + spin * dt);
  } else if (ship.throttle === 0 && ship.fixedAngle !== null) {
    // A hovering hull rights itself after a stall, steered or not.
    ship.angle = turnToward(ship.angle, ship.fixedAngle, ship.turnSpeed * dt);
  }
  if (ship.throttle === 0) return coast(ship, dt);

  const course = stick > 0 ? atan2(input.moveY, input.moveX) : presentCourse(ship);
  const heading = turn(ship, course, dt);
  burn(ship, heading, cos(angleDiff(heading, course)), dt);
}
