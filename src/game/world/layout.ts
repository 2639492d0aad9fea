// The skeleton of the world: a hub near the middle of every chunk, and a spoke to each neighbour.

import {
  chunkKey,
  game,
  lerp,
  magnitude,
  type Point,
  randInt,
  seededRandom,
  world,
} from '../../engine/index.ts';

/** The side of a chunk. The one in column 0 and row 0 is centred on the start. */
export const CHUNK_SIZE = 1800;
/** The half-width of a spoke. */
export const SPOKE_RADIUS = 105;
/** The radius of an arena. */
export const ARENA_RADIUS = 820;

const HUB = { stray: 260, minRadius: 340, maxRadius: 400 };
const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** A clearing. */
export interface Hub extends Point {
  radius: number;
  column: number;
  row: number;
}

/** The column of an x, or the row of a y. */
export function chunkIndex(coordinate: number): number {
  return Math.round(coordinate / CHUNK_SIZE) + 0;
}

/** A chunk's hub. It depends on the seed and the place alone, and needs nothing loaded. */
export function hubAt(column: number, row: number): Hub {
  const rng = seededRandom(`${world.seed}:hub:${chunkKey(column, row)}`);
  const stray = column === 0 && row === 0 ? 0 : HUB.stray;
  return {
    x: column * CHUNK_SIZE + lerp(-stray, stray, rng()),
    y: row * CHUNK_SIZE + lerp(-stray, stray, rng()),
    radius: lerp(HUB.minRadius, HUB.maxRadius, rng()),
    column,
    row,
  };
}

/** The hub of the chunk that holds a point. */
export function hubNear({ x, y }: Point): Hub {
  return hubAt(chunkIndex(x), chunkIndex(y));
}

/** The four hubs that a hub's spokes lead to: east, south, west and north. */
export function neighboursOf({ column, row }: Hub): Hub[] {
  return NEIGHBOURS.map(([across, down]) => hubAt(column + across, row + down));
}

/**
 * A walk of `length` spokes from the start, inside the level's radius. It lists each hub after the
 * first, and comes back to one only when it has nowhere new to go.
 */
export function planRoute(length: number): Hub[] {
  const route = [hubAt(0, 0)];
  const lastVisit = (hub: Hub): number =>
    route.findLastIndex(({ column, row }) => column === hub.column && row === hub.row);
  while (route.length <= length) {
    const ways = neighboursOf(route.at(-1)!).filter(
      ({ x, y, radius }) => magnitude(x, y) + radius <= world.levelRadius,
    );
    const stalest = Math.min(...ways.map(lastVisit));
    const best = ways.filter((hub) => lastVisit(hub) === stalest);
    route.push(best[randInt(0, best.length - 1)]!);
  }
  return route.slice(1);
}

/** The ground that is kept clear besides the hubs and spokes: the sector's arena, if it has one. */
export function reservedGround(): (Point & { radius: number })[] {
  return game.bossArena ? [game.bossArena] : [];
}
