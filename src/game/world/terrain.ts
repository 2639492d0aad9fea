import {
  chunkKey,
  circleOverlap,
  lerp,
  magnitude,
  type Point,
  seededRandom,
} from '../../engine/core/math/index.ts';
import { type Rock, ship, world } from '../../engine/core/state/index.ts';
import { Physics } from '../../engine/physics/index.ts';
import { ROCK_OUTLINES } from '../content/rocks.ts';

const CHUNK_SIZE = 900;
/** Chunks kept on each side of the ship's own: further than anything is seen or spawned. */
const CHUNK_REACH = 2;
const ROCKS = { triesPerChunk: 3, minRadius: 42, maxRadius: 125 };
/** The least space between two rocks: room for any hull or enemy to pass. */
const LANE = 130;
const CLEAR_START = 320;

/** A chunk's rocks. They depend on the seed and the place alone, never on the order of visits. */
function generateChunk(column: number, row: number): Rock[] {
  const rng = seededRandom(`${world.seed}:${chunkKey(column, row)}`);
  const rocks: Rock[] = [];
  for (let i = 0; i < ROCKS.triesPerChunk; i++) {
    const radius = lerp(ROCKS.minRadius, ROCKS.maxRadius, rng() * rng());
    const margin = radius + LANE / 2;
    const x = column * CHUNK_SIZE + lerp(margin, CHUNK_SIZE - margin, rng());
    const y = row * CHUNK_SIZE + lerp(margin, CHUNK_SIZE - margin, rng());
    const rock = { x, y, radius, outline: Math.floor(rng() * ROCK_OUTLINES.length) };
    const isCrowded = rocks.some((other) =>
      circleOverlap(rock, radius + LANE, other, other.radius),
    );
    if (!isCrowded && magnitude(x, y) > CLEAR_START + radius) rocks.push(rock);
  }
  return rocks;
}

function loadChunk(column: number, row: number): Rock[] {
  const rocks = generateChunk(column, row);
  for (const rock of rocks) Physics.addRock(rock, ROCK_OUTLINES[rock.outline]!);
  return rocks;
}

/** Keeps the chunks round the ship loaded, and frees those that it has left behind. */
export function streamTerrain(): void {
  const column = Math.floor(ship.x / CHUNK_SIZE);
  const row = Math.floor(ship.y / CHUNK_SIZE);
  if (world.centreChunk === chunkKey(column, row)) return;
  world.centreChunk = chunkKey(column, row);

  const previous = world.chunks;
  world.chunks = new Map();
  for (let y = row - CHUNK_REACH; y <= row + CHUNK_REACH; y++) {
    for (let x = column - CHUNK_REACH; x <= column + CHUNK_REACH; x++) {
      const key = chunkKey(x, y);
      world.chunks.set(key, previous.get(key) ?? loadChunk(x, y));
      previous.delete(key);
    }
  }
  for (const rock of [...previous.values()].flat()) Physics.removeRock(rock);
  world.terrain = [...world.chunks.values()].flat();
}

/** Removes every loaded rock. Chunks that load later bring their own. */
export function clearTerrain(): void {
  if (world.terrain.length === 0) return;
  for (const rock of world.terrain) Physics.removeRock(rock);
  for (const key of world.chunks.keys()) world.chunks.set(key, []);
  world.terrain = [];
}

/** Whether a point, or a circle round it, touches a loaded rock. */
export function isInRock(at: Point, radius = 0): boolean {
  return world.terrain.some((rock) => circleOverlap(at, radius, rock, rock.radius));
}

/** The point, or if a circle round it would touch a rock, the nearest one clear of that rock. */
export function clearOfRocks({ x, y }: Point, radius: number): Point {
  const rock = world.terrain.find((each) => circleOverlap({ x, y }, radius, each, each.radius));
  if (!rock) return { x, y };
  const push = (rock.radius + radius) / (magnitude(x - rock.x, y - rock.y) || 1);
  return { x: rock.x + (x - rock.x || 1) * push, y: rock.y + (y - rock.y) * push };
}
