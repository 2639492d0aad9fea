import type { Point } from '../core/math/index.ts';
import { validate } from '../core/misuse.ts';
import { registerState } from '../core/registry/index.ts';
import { drift, type ShipBody } from '../core/state/index.ts';
import {
  type Heft,
  type Outline,
  type Rapier,
  RapierSpace,
  type Solid,
  type Tumbler,
} from './rapier-space.ts';
import { terrain } from './terrain-hook.ts';

let rapier: Rapier | undefined;
let loading: Promise<void> | undefined;
let space: RapierSpace | undefined;
let impact = 0;

async function load(): Promise<void> {
  const loaded = await import('@dimforge/rapier2d-compat');
  await loaded.init();
  rapier = loaded;
}

/** Loads Rapier. It is large, so call this early and await it just before the first run. */
export function initPhysics(): Promise<void> {
  // Two loads at once would make two wasm instances, and the later would orphan an open world.
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

function requireRapier(): Rapier {
  if (!rapier) throw new Error('Physics is not loaded: await initPhysics() before starting a run.');
  return rapier;
}

function setSpace(next: RapierSpace | undefined): void {
  space = next;
  terrain.step = next ? (ship, dt) => Physics.update(ship, dt) : null;
}

function requireSpace(): RapierSpace {
  validate(space !== undefined, 'There is no terrain yet: call Physics.open() in start.');
  return space!;
}

/** Solid terrain, and the bodies that bounce off it. Until `open` is called there is none, and no need of Rapier. */
export const Physics = {
  /** Starts an empty world for this run. Given the ship, it holds the hull, and moves that too. */
  open(ship?: ShipBody): void {
    Physics.close();
    setSpace(RapierSpace.around(requireRapier(), ship));
  },

  /** Frees the world, if there is one. */
  close(): void {
    space?.free();
    setSpace(undefined);
    impact = 0;
  },

  /** Makes a rock solid. `outline` is convex, as x, y pairs for a radius of 1; by default, a circle. */
  addRock(rock: Solid, outline?: Outline): void {
    requireSpace().addRock(rock, outline);
  },

  /** Adds a body that tumbles, and that each step moves. Its outline is as for a rock. */
  addLoose(body: Tumbler, outline?: Outline, heft: Heft = { density: 1, damping: 0 }): void {
    requireSpace().addLoose(body, outline, heft);
  },

  /** Takes a rock or a loose body away. For anything else, or a second time, it does nothing. */
  remove(thing: Point): void {
    space?.remove(thing);
  },

  /** Walls in a circle, or with null takes the wall down. */
  setWall(ring: (Point & { radius: number }) | null): void {
    requireSpace().setWall(ring);
  },

  /** Sets a loose body's velocity. Rapier moves such a body, so writing its fields does nothing. */
  setVelocity(body: Tumbler, vx: number, vy: number): void {
    requireSpace().setVelocity(body, vx, vy);
  },

  /** The share of a line at which it meets a rock or the wall, as the last step saw them; else Infinity. */
  raycast(from: Point, to: Point): number {
    return requireSpace().raycast(from, to);
  },

  /** How many colliders there are, the hull's included. */
  get size(): number {
    return space?.size ?? 0;
  },

  /** Moves the ship along its velocity for one step, bouncing off terrain. */
  update(ship: ShipBody, dt: number): void {
    if (space) impact = space.step(ship, dt);
    else drift(ship, dt);
  },

  /** How much the terrain changed the ship's velocity in the last step, in units a second. */
  get impact(): number {
    return impact;
  },
};

registerState('Physics', {
  reset: () => Physics.close(),
  save: () => ({ space: space?.save(), impact }),
  load(saved) {
    Physics.close();
    setSpace(saved.space && RapierSpace.restore(requireRapier(), saved.space));
    impact = saved.impact;
  },
  hash: () => [space?.handles(), impact],
});
