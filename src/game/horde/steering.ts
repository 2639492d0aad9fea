import { atan2, type Enemy, game, type Point, ship, world } from '../../engine/index.ts';
import type { Senses } from '../catalog/enemy.ts';
import { BODY, chaseSpeed, slotOf } from './bodies.ts';

/** The share of the gap that is closed each step: to the wanted velocity, and to the wanted facing. */
const AGILITY = 0.06;
const TURN_EASE = 0.12;

/**
 * What `turn` and `accelerate` are to do. As arguments, these fractions would be boxed for every
 * enemy whenever the compiler left those two out of the loop over the crowd.
 */
const helm = { dx: 0, dy: 0, ease: 0, forward: 0, sideways: 0 };

/** Turns an enemy part of the way toward a point. */
export function face(enemy: Enemy, toward: Point, ease = TURN_EASE): void {
  helm.dx = toward.x - enemy.x;
  helm.dy = toward.y - enemy.y;
  helm.ease = ease;
  turn(slotOf(enemy));
}

/** As `face`, which sees points of so many shapes that each coordinate it reads is boxed. */
export function faceShip(enemy: Enemy, ease = TURN_EASE): void {
  turnToShip(slotOf(enemy), ease);
}

function turn(slot: number): void {
  const { dx, dy, ease } = helm;
  const pull = ease / (Math.sqrt(dx * dx + dy * dy) || 1);
  const y = BODY.faceY[slot]! * (1 - ease) + dy * pull;
  // A slight bias, or an enemy with its goal dead astern would never begin to turn.
  const x = BODY.faceX[slot]! * (1 - ease) + dx * pull - y * 1e-3;
  const scale = 1 / Math.sqrt(x * x + y * y);
  BODY.faceX[slot] = x * scale;
  BODY.faceY[slot] = y * scale;
}

/** The direction in which an enemy faces, in radians. */
export function facing(enemy: Enemy): number {
  return atan2(enemy.faceY, enemy.faceX);
}

/** Eases toward a velocity given along and across the enemy's facing. Knock-back fades the same way. */
export function fly(enemy: Enemy, forward: number, sideways = 0): void {
  helm.forward = forward;
  helm.sideways = sideways;
  accelerate(slotOf(enemy));
}

function accelerate(slot: number): void {
  const { forward, sideways } = helm;
  const faceX = BODY.faceX[slot]!;
  const faceY = BODY.faceY[slot]!;
  const vx = BODY.vx[slot]!;
  const vy = BODY.vy[slot]!;
  const ahead = forward * Math.max(0, 1 - BODY.blocked[slot]!);
  BODY.vx[slot] = vx + (faceX * ahead - faceY * sideways - vx) * AGILITY;
  BODY.vy[slot] = vy + (faceY * ahead + faceX * sideways - vy) * AGILITY;
}

/** A steady number in -1..1 for each enemy, so that a crowd does not move as one. */
function quirk(slot: number): number {
  return Math.imul(BODY.eid[slot]!, 0x9e3779b1) / 0x8000_0000;
}

/** Makes for the ship. */
export function chase(enemy: Enemy, senses: Senses): void {
  turnToShip(slotOf(enemy));
  pressOn(slotOf(enemy), senses);
}

/** The first half of `chase`, for the enemy in a slot. */
function turnToShip(slot: number, ease = TURN_EASE): void {
  helm.dx = ship.x - BODY.x[slot]!;
  helm.dy = ship.y - BODY.y[slot]!;
  helm.ease = ease;
  turn(slot);
}

/** The second half. */
function pressOn(slot: number, { speed }: Senses): void {
  helm.forward = speed;
  helm.sideways = speed * 0.35 * quirk(slot);
  accelerate(slot);
}

/** Circles the ship at about `standOff`. */
export function keepAway(enemy: Enemy, { speed, distance }: Senses, standOff: number): void {
  faceShip(enemy);
  fly(
    enemy,
    speed * Math.max(-1, Math.min(1, (distance - standOff) / 120)),
    speed * 0.5 * quirk(slotOf(enemy)),
  );
}

/** Lets the horde steer an enemy at the ship by itself, until something happens to that enemy. */
export function leaveChasing(enemy: Enemy, speed: number): void {
  chaseSpeed[slotOf(enemy)] = speed;
}

const senses: Senses = { speed: 0, distance: 0 };

/** Steers the enemies that were left chasing, by their columns alone, and has each of the rest `think`. */
export function steerHorde(think: (enemy: Enemy) => void): void {
  const { enemies } = world;
  const { speed } = game.worldKnobs;
  // In a loop of its own, one enemy's square roots overlap the next's.
  for (let slot = 0; slot < enemies.length; slot++) if (chaseSpeed[slot]! > 0) turnToShip(slot);
  for (let slot = 0; slot < enemies.length; slot++) {
    senses.speed = chaseSpeed[slot]! * speed;
    if (chaseSpeed[slot]! > 0) pressOn(slot, senses);
    else think(enemies[slot]!);
  }
}
