// The drawn dust, held to the rules' field.

import { beforeAll, expect, it } from 'vitest';
import { camera, game, ship } from '../../src/engine/core/state/index.ts';
import { initPhysics } from '../../src/engine/physics/index.ts';
import { setInputSource } from '../../src/engine/run/rules.ts';
import { burnCell, burntIn, DUST_CELL, dustIn, dustIndex } from '../../src/game/dust/field.ts';
import { TIERS } from '../../src/gpu/index.ts';
import { Easel } from '../../src/view/easel.ts';
import { drawSpace } from '../../src/view/space.ts';
import { rigForTest } from '../support/rig.ts';
import { REGIONS } from './records.ts';
import { roll, startTake } from './studio.ts';

type Sort = 'thick' | 'thin' | 'burnt';

const WIDTH = 160;

/** The sort of a cell that is the same as all four beside it. */
function sortOf(column: number, row: number): Sort | undefined {
  const cells = [-1, 1].flatMap((by) => [[column + by, row] as const, [column, row + by] as const]);
  if (cells.every((cell) => burntIn(...cell) > 0.9)) return 'burnt';
  if (cells.some((cell) => burntIn(...cell) > 0)) return undefined;
  if (dustIn(column, row) > 0.9) return 'thick';
  return cells.every((cell) => dustIn(...cell) < 0.1) ? 'thin' : undefined;
}

/** The mean colour of each cell that is wholly in a picture of a view, by its sort. */
function cellsOf({ data, width, height }: ImageData, viewWidth: number): Record<Sort, number[][]> {
  const unit = viewWidth / width;
  const sums = new Map<string, { sort?: Sort; pixels: number[][] }>();
  for (let at = 0; at < width * height; at++) {
    const column = dustIndex(camera.x + ((at % width) + 0.5 - width / 2) * unit);
    const row = dustIndex(camera.y + (Math.floor(at / width) + 0.5 - height / 2) * unit);
    const key = `${column} ${row}`;
    if (!sums.has(key)) sums.set(key, { sort: sortOf(column, row), pixels: [] });
    sums.get(key)!.pixels.push([...data.subarray(4 * at, 4 * at + 3)]);
  }
  const cells = { thick: [], thin: [], burnt: [] };
  for (const { sort, pixels } of sums.values())
    if (sort && pixels.length > 0.7 * (DUST_CELL / unit) ** 2)
      cells[sort].push(
        [0, 1, 2].map((i) => pixels.reduce((sum, p) => sum + p[i], 0) / pixels.length),
      );
  return cells;
}

beforeAll(initPhysics);

it.each([
  ['webgl2', 'low'],
  ['webgpu', 'medium'],
  ['webgl2', 'high'],
] as const)(
  'on %s’s %s tier, thick, thin and burnt dust are drawn where the rules have them',
  async (backend, tier) => {
    const rig = await rigForTest(backend, { tier });
    rig.renderer.resize(WIDTH, (WIDTH * 9) / 16);
    const easel = new Easel(REGIONS);
    const draw = (): Promise<ImageData> => {
      easel.advance(TIERS[tier]);
      drawSpace(easel);
      easel.frame.planets.count = easel.frame.stars.count = 0;
      return rig.shoot(easel.frame);
    };
    startTake({ sector: 1, plan: { biome: 'drift' } });
    setInputSource({
      sample: (input) => Object.assign(input, { moveX: 90, moveY: 90, boost: false }),
    });
    await roll(1, 30);
    await draw();
    // The picture must follow the camera, and a fire.
    await roll(2.5, 30);
    const [column, row] = [dustIndex(ship.x) - 8, dustIndex(ship.y) - 2];
    for (let i = 0; i < 25; i++) burnCell(column + (i % 5), row + Math.floor(i / 5));
    game._alpha = 1;
    const { thick, thin, burnt } = cellsOf(await draw(), easel.frame.view.width);

    expect(Math.min(thick.length, thin.length, burnt.length)).toBeGreaterThanOrEqual(8);
    const blues = (cells: number[][]): number[] =>
      cells.map(([, , blue]) => blue).sort((a, b) => a - b);
    const median = (cells: number[][]): number => blues(cells)[cells.length >> 1];
    expect(median(thick)).toBeGreaterThan(2.5 * median(thin));
    // Every thick cell outshines nineteen in twenty of the thin ones, and every burnt one.
    expect(blues(thick)[0]).toBeGreaterThan(blues(thin)[Math.floor(0.95 * thin.length)]);
    expect(blues(thick)[0]).toBeGreaterThan(blues(burnt).at(-1));
    // Ash alone is warm.
    const warmth = ([red, , blue]: number[]): number => red / blue;
    expect(Math.min(...burnt.map(warmth))).toBeGreaterThan(
      Math.max(...[...thick, ...thin].map(warmth)),
    );
  },
);
