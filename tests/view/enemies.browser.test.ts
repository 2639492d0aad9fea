// Every enemy against every biome's sky, as the pixels have it.

import { beforeAll, expect, it } from 'vitest';
import { loadAtlas } from '../../src/app/boot/art.ts';
import { BIOMES, ENEMIES } from '../../src/content/index.ts';
import { camera, type Enemy, rebuildFrameCache, ship } from '../../src/engine/index.ts';
import { initPhysics } from '../../src/engine/physics/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { addDust } from '../../src/game/dust/banks.ts';
import { spawnEnemy } from '../../src/game/horde/roster.ts';
import { TIERS } from '../../src/gpu/index.ts';
import { Easel } from '../../src/view/easel.ts';
import { drawEnemies } from '../../src/view/foes/index.ts';
import { drawSpace } from '../../src/view/space.ts';
import { rigForTest } from '../support/rig.ts';
import { brightestFirst, contrast, pixelsWithin } from './meters.ts';
import { startTake } from './studio.ts';

const WIDTH = 720;
const GRID = { columns: 6, x: 210, y: 180 };
/** The band round an enemy that it is compared with, in radii. */
const SURROUNDINGS = { from: 1.5, to: 2 };

/** One of every kind, more mites, since they differ in shade, and two in armour. */
function muster(): Enemy[] {
  const kinds = [...idsOf(ENEMIES), ...Array<string>(5).fill('mite')];
  return kinds.map((kind, i) => {
    const x = camera.x + ((i % GRID.columns) - 2.5) * GRID.x;
    const y = camera.y + (Math.floor(i / GRID.columns) - 1.5) * GRID.y;
    const enemy = spawnEnemy(kind, x, y);
    if (kind === 'mite') enemy.armour = Number(i >= kinds.length - 2);
    return enemy;
  });
}

/** The contrast of the brightest third of an enemy with its surroundings. */
function contrastOf({ x, y, radius }: Enemy, easel: Easel, picture: ImageData): number {
  const scale = picture.width / easel.frame.view.width;
  const within = (radii: number): number[] =>
    pixelsWithin(
      picture,
      picture.width / 2 + easel.x(x) * scale,
      picture.height / 2 + easel.y(y) * scale,
      radii * radius * scale,
    );
  const body = brightestFirst(picture, within(1));
  const near = new Set(within(SURROUNDINGS.from));
  const band = within(SURROUNDINGS.to).filter((pixel) => !near.has(pixel));
  return contrast(picture, body.slice(0, body.length / 3), band);
}

beforeAll(initPhysics);

it.each([
  ['webgl2', 'low'],
  ['webgpu', 'medium'],
] as const)(
  'on %s’s %s tier, every enemy stands out by 3:1 from every biome’s thickest dust',
  async (backend, tier) => {
    const { image, sprites } = await loadAtlas();
    const rig = await rigForTest(backend, { tier });
    await rig.renderer.setAtlas(image);
    rig.renderer.resize(WIDTH, (WIDTH * 9) / 16);
    const easel = new Easel(sprites);
    const faint: string[] = [];
    for (const biome of idsOf(BIOMES)) {
      startTake({ sector: 1, plan: { biome } });
      const enemies = muster();
      addDust(ship, 1000);
      easel.advance(TIERS[tier]);
      drawSpace(easel);
      rebuildFrameCache();
      drawEnemies(easel);
      const picture = await rig.shoot(easel.frame);
      for (const enemy of enemies) {
        const ratio = contrastOf(enemy, easel, picture);
        if (!(ratio >= 3)) faint.push(`${enemy.kind} in ${biome}: ${ratio}`);
      }
    }
    expect(faint).toEqual([]);
  },
);
