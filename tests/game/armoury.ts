// What the tests of weapons, forks and fusions set their scenes with.

import { type ArmId, type ForkId, FORKS } from '../../src/content/index.ts';
import { angle, type Enemy, game, ship, TAU } from '../../src/engine/index.ts';
import { FORK_LEVEL } from '../../src/game/catalog/weapon.ts';
import { addDust } from '../../src/game/dust/banks.ts';
import { fireShot } from '../../src/game/threats/shots.ts';
import { volleyOf } from '../../src/game/weapons/firing.ts';
import { arm, dummy, listen, lost, play, steer, until } from './harness.ts';

/** Dummies along the x axis. */
export const row = (count: number, x: number, gap: number) =>
  Array.from({ length: count }, (_, i) => dummy(x + gap * i, 0));

/** Nine dummies round a point. */
export const clump = (x: number, y: number) =>
  [-25, 0, 25].flatMap((dx) => [-25, 0, 25].map((dy) => dummy(x + dx, y + dy)));

/** A dummy in armour. */
export const plated = (x: number, y: number) => Object.assign(dummy(x, y), { armour: 0.9 });

/** How many of them have lost health. */
export const hurtCount = (enemies: Enemy[]) => enemies.filter((enemy) => lost(enemy) > 0).length;

/** The damage that has been credited to a weapon, and so none of a ram's or a loop's. */
export const dealtBy = (id: ArmId) => game.damageDealt[id] ?? 0;

/** Lets a weapon fire one volley and no more. Returns what that volley does. */
export function fireOnce(id: ArmId | ForkId, level = id in FORKS ? FORK_LEVEL : 1) {
  const fired = listen('weapon_fired');
  arm(id, level);
  until(() => fired.length > 0);
  ship.weapons.at(-1)!.cooldown = Infinity;
  return volleyOf(id, level);
}

/** Flies along +x for a while, and goes on doing so. */
export function flyStraight(seconds: number, boost = false): void {
  steer(1, 0, boost);
  play(seconds);
}

/** Flies round toward greater angles, once in three seconds, until something is so. */
export function flyRound(isDone: () => unknown): void {
  const start = game.time;
  until(() => {
    const heading = (TAU * (game.time - start)) / 3;
    steer(Math.cos(heading), Math.sin(heading));
    return isDone();
  });
}

/** Flies a loop through thick dust, up to the step in which it ignites. */
export function igniteLoop(): void {
  const loops = listen('loop');
  addDust(ship, 400);
  flyRound(() => loops.length > 0);
}

/** Has an enemy at a point fire one shot at the ship. */
export function shootAtShip(x: number, y: number, speed = 200): Enemy {
  const gunner = dummy(x, y);
  fireShot(gunner, angle(gunner, ship), speed);
  return gunner;
}
