import { type ChunkContents, chunkKey, Physics, ship, world } from '../../engine/index.ts';
import { keepWhere } from '../lists.ts';
import { surroundings } from '../state.ts';
import { listsOf, loadedLists } from './features.ts';
import { generateChunk } from './generate.ts';
import { chunkIndex } from './layout.ts';
import { ROCK_OUTLINES } from './rocks.ts';

/** Chunks kept on each side of the ship's own: further than anything is seen or spawned. */
const CHUNK_REACH = 1;
const JUNK = { density: 0.12, damping: 0.7 };

/** Gives the rocks, the structures and the junk their bodies. */
export function makeSolid({ terrain, structures, junk }: ChunkContents): void {
  for (const rock of [...terrain, ...structures])
    Physics.addRock(rock, ROCK_OUTLINES[rock.outline]!);
  for (const piece of junk) Physics.addLoose(piece, ROCK_OUTLINES[piece.outline]!, JUNK);
}

function load(column: number, row: number): void {
  const key = chunkKey(column, row);
  const chunk = generateChunk(column, row);
  const changes = world.visitedChunks.get(key);
  for (const [features, loaded] of listsOf(chunk)) {
    keepWhere(features, ({ slot }) => changes?.get(slot) !== null);
    features.forEach((feature, i) => (features[i] = changes?.get(feature.slot) ?? feature));
    loaded.push(...features);
  }
  makeSolid(chunk);
  world.chunks.set(key, { column, row });
}

function strip(key: string): void {
  for (const list of loadedLists()) {
    keepWhere(list, (feature) => {
      if (feature.chunk === key) Physics.remove(feature);
      return feature.chunk !== key;
    });
  }
}

/** Keeps the chunks round the ship loaded, and frees those that it has left behind. */
export function streamChunks(): void {
  const column = chunkIndex(ship.x);
  const row = chunkIndex(ship.y);
  const centre = world.chunks.get(surroundings().centreChunk);
  if (centre?.column === column && centre.row === row) return;
  surroundings().centreChunk = chunkKey(column, row);

  for (const [key, chunk] of world.chunks) {
    if (Math.max(Math.abs(chunk.column - column), Math.abs(chunk.row - row)) <= CHUNK_REACH)
      continue;
    strip(key);
    world.chunks.delete(key);
  }
  for (let y = row - CHUNK_REACH; y <= row + CHUNK_REACH; y++)
    for (let x = column - CHUNK_REACH; x <= column + CHUNK_REACH; x++)
      if (!world.chunks.has(chunkKey(x, y))) load(x, y);
  surroundings().obstacles = [...world.terrain, ...world.structures];
}

/** Removes all that the loaded chunks hold. Chunks that load later bring their own. */
export function emptyChunks(): void {
  if (world.hubs.length === 0) return;
  for (const key of world.chunks.keys()) strip(key);
  surroundings().obstacles = [];
}
