// What the rules of sites are made of.

import {
  type ChunkContents,
  defineState,
  type Feature,
  makeChunkContents,
  type Point,
  pointToSegDist,
  ship,
  showEffect,
  world,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { idsOf, rowOf } from '../catalog/table.ts';

/** The hull's art reaches this far past the circle in which it can be hurt. */
const WINGS = 14;

const before: Point = { x: 0, y: 0 };

/** Whether the ship's middle is within `reach` of a point. Nearly all are ruled out by one read. */
export function isShipWithin(at: Point, reach: number): boolean {
  const dx = at.x - ship.x;
  if (Math.abs(dx) > reach) return false;
  const dy = at.y - ship.y;
  return dx * dx + dy * dy <= reach * reach;
}

/** Whether the hull brushed a circle at any moment of its last step. */
export function isTouching(at: Point, radius: number): boolean {
  const reach = radius + ship.radius + WINGS;
  if (Math.abs(at.x - ship.x) > reach + Math.abs(ship.x - ship.prevX)) return false;
  before.x = ship.prevX;
  before.y = ship.prevY;
  return pointToSegDist(at, before, ship) <= reach;
}

function note({ chunk, slot }: Feature, left: Feature | null): void {
  const changes = world.visitedChunks.get(chunk) ?? new Map<number, Feature | null>();
  world.visitedChunks.set(chunk, changes.set(slot, left));
}

/** Has a feature's chunk bring it back as the ship leaves it, and no longer as new. */
export function keepAsLeft(feature: Feature): void {
  note(feature, feature);
}

/** Uses a feature up in a burst of its site's colour. Returns false, for `keepWhere`. */
export function spend(
  feature: Feature,
  site: string,
  color = rowOf(catalog.sites, site).color,
): false {
  note(feature, null);
  showEffect('prize', feature, feature.radius, color, site);
  return false;
}

/** The features of one kind in the loaded chunks. */
export type FeatureList<Thing extends Feature = Feature> = () => Thing[];

/** What one chunk brings: the lists that `world` has, and those of the sites' own. */
export type Chunk = ChunkContents & { own: Map<FeatureList, Feature[]> };

const WORLD_LISTS = idsOf(makeChunkContents());
/** Every list from `defineFeatures`. */
export const ownLists: FeatureList[] = [];

/** Declares a list of a site's own features, which come and go with their chunks. It is registered state. */
export function defineFeatures<Thing extends Feature>(name: string): FeatureList<Thing> {
  const list = defineState(name, (): Thing[] => []);
  ownLists.push(list);
  return list;
}

/** Every list of the loaded features. */
export function loadedLists(): Feature[][] {
  return [...WORLD_LISTS.map((name) => world[name]), ...ownLists.map((list) => list())];
}

/** Each of a chunk's lists, beside the list of loaded features that it joins. */
export function listsOf(chunk: Chunk): [brought: Feature[], loaded: Feature[]][] {
  return [
    ...WORLD_LISTS.map((name): [Feature[], Feature[]] => [chunk[name], world[name]]),
    ...[...chunk.own].map(([list, brought]): [Feature[], Feature[]] => [brought, list()]),
  ];
}
