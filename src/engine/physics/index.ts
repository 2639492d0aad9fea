import type { Point } from '../core/math/index.ts';
import { registerState } from '../core/registry/index.ts';
import { drift, type LooseBody, type Rock, type ShipBody } from '../core/state/index.ts';
import { type Heft, type Rapier, RapierSpace } from './rapier-space.ts';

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

function loadedRapier(): Rapier {
  if (!rapier) throw new Error('Physics is not loaded: await initPhysics() before starting a run.');
  return rapier;
}

/** The ship against solid terrain. Until `open` is called there is none, and no need of Rapier. */
export const Physics = {
  /** Starts an empty world round the ship's hull. */
  open(ship: ShipBody): void {
    Physics.close();
    space = RapierSpace.around(loadedRapier(), ship);
  },

  /** Frees the world, if there is one. */
  close(): void {
    space?.free();
    space = undefined;
    impact = 0;
  },

  /** Makes a rock solid. `outline` is convex, as x, y pairs for a radius of 1. */
  addRock(rock: Rock, outline: readonly number[]): void {
    space?.addRock(rock, outline);
  },

  /** Adds a body that tumbles, and that each step moves. Its outline is as for a rock. */
  addLoose(body: LooseBody, outline: readonly number[], heft: Heft): void {
    space?.addLoose(body, outline, heft);
  },

  /** Takes a rock or a loose body away. For anything else, or a second time, it does nothing. */
  remove(thing: Point): void {
    space?.remove(thing);
  },

  /** Walls in a circle, or with null takes the wall down. */
  setWall(ring: (Point & { radius: number }) | null): void {
    space?.setWall(ring);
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
    space = saved.space && RapierSpace.restore(loadedRapier(), saved.space);
    impact = saved.impact;
  },
  hash: () => [space?.handles(), impact],
});
