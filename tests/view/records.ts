// Reads back what a view has put in its frame.

import { idsOf } from '../../src/game/catalog/table.ts';
import type { Frame } from '../../src/gpu/frame/frame.ts';
import { RECORD_WORDS, SHAPE, SPRITE } from '../../src/gpu/frame/layout.ts';
import type { Atlas } from '../../src/view/art/atlas.ts';
import { SPRITES } from '../../src/view/art/sprites.ts';

/** Every sprite, in the order by which `REGIONS` numbers them. */
export const IDS = idsOf(SPRITES);

/** An atlas without pixels, in which a region's corner is a negative number that names its sprite. */
export const REGIONS = Object.fromEntries(
  IDS.map((id, index) => {
    const [width, height] = SPRITES[id].size;
    return [id, { u0: -1 - index, v0: 0, u1: 1, v1: 1, width, height }];
  }),
) as Atlas['sprites'];

/** The records of one layer. An image has the `id` of its sprite, and a ring's `detail` is its radius. */
export function drawnOn(frame: Frame, layer: 'stars' | 'world' | 'markings' | 'threats') {
  const { words, count } = frame.lists[layer];
  return Array.from({ length: count }, (_, index) => {
    const record = words.subarray(index * RECORD_WORDS, (index + 1) * RECORD_WORDS);
    const detail = record[SPRITE.detail]!;
    return {
      layer,
      id: record[SPRITE.shape] === SHAPE.image ? IDS[-1 - detail] : undefined,
      x: record[SPRITE.centre]!,
      y: record[SPRITE.centre + 1]!,
      radius: record[SPRITE.extent]!,
      angle: Math.atan2(record[SPRITE.facing + 1]!, record[SPRITE.facing]!),
      color: record[SPRITE.color]!,
      detail,
      isFinite: record.every(Number.isFinite),
    };
  });
}

/** One record of a layer. */
export type Drawn = ReturnType<typeof drawnOn>[number];
