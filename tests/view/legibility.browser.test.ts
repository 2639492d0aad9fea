import { afterAll, beforeAll, expect, it } from 'vitest';
import { surround } from '../../src/app/scenes/staging.ts';
import { HULLS } from '../../src/content/index.ts';
import { game, ship, world } from '../../src/engine/core/state/index.ts';
import { initPhysics } from '../../src/engine/physics/index.ts';
import { applyExclusiveState } from '../../src/engine/player/states.ts';
import { activeBoss } from '../../src/game/bosses/fight.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { RECORD_WORDS, SHAPE, SPRITE } from '../../src/gpu/frame/layout.ts';
import { type Frame, PARTS } from '../../src/gpu/index.ts';
import { type Atlas, bakeAtlas } from '../../src/view/art/atlas.ts';
import { createView, type View } from '../../src/view/index.ts';
import { drawShot } from '../../src/view/threats.ts';
import { BACKENDS } from '../support/backends.ts';
import { openRig, type Rig } from '../support/rig.ts';
import {
  contrast,
  FLASH_AREA_LIMIT,
  flashingAreas,
  meanTransitions,
  MOST_TRANSITIONS,
} from './meters.ts';
import { roll, startTake, type Take } from './studio.ts';

const BUDGET = { cues: 3000, effects: 8000, motes: 4000 };
/** The loudest weapons, in the hard sector's crowd. */
const LATE: Take = { sector: 4, crowd: 2600, weapons: ['wildfire', 'cluster', 'tempest', 'sun'] };
/** World units. A smaller disc is a bead behind a shell, or the lamp on a mine. */
const LEAST_SHOT = 7;
const HULL_SURROUNDINGS = 10;

const rigs: Rig[] = [];
let atlas: Atlas;

beforeAll(async () => {
  await initPhysics();
  atlas = await bakeAtlas();
  for (const backend of BACKENDS) {
    rigs.push(await openRig(backend, { tier: 'medium', budget: BUDGET }));
    rigs.at(-1)!.renderer.setAtlas(atlas.image);
  }
});

afterAll(async () => {
  for (const rig of rigs) await rig.check().finally(() => rig.renderer.destroy());
});

/** One frame from each back end. Drawing uses up its time and its bursts, so they are put back between. */
function shootOnEach(frame: Frame, width: number, shooting = rigs): Promise<ImageData[]> {
  const { cues, effects } = frame.lists;
  const { dt } = frame;
  const camera = { ...frame.camera };
  const counts = [cues.count, effects.count] as const;
  return Promise.all(
    shooting.map((rig) => {
      frame.dt = dt;
      Object.assign(frame.camera, camera);
      [cues.count, effects.count] = counts;
      rig.renderer.resize(width, (width * 9) / 16);
      return rig.shoot(frame);
    }),
  );
}

/** Fills a frame and does not draw it. */
function pass(view: View): void {
  const { frame } = view;
  view.fill(BUDGET);
  frame.settle();
}

function pixelsWithin({ width, height }: ImageData, x: number, y: number, radius: number) {
  const pixels: number[] = [];
  for (let row = Math.max(0, Math.floor(y - radius)); row < Math.min(height, y + radius); row++)
    for (
      let column = Math.max(0, Math.floor(x - radius));
      column < Math.min(width, x + radius);
      column++
    )
      if (Math.hypot(column + 0.5 - x, row + 0.5 - y) <= radius) pixels.push(row * width + column);
  return pixels;
}

/** The contrast of each shot in view with the ring round it, out to twice its radius. */
function shotContrasts({ threats, view }: Frame, picture: ImageData): number[] {
  const scale = picture.width / view.width;
  const discs = Array.from({ length: threats.count }, (_, i) =>
    threats.words.subarray(i * RECORD_WORDS),
  )
    .filter((words) => words[SPRITE.shape] === SHAPE.shot && words[SPRITE.detail]! >= LEAST_SHOT)
    .map((words) => {
      const x = (words[SPRITE.centre]! + view.width / 2) * scale;
      const y = (words[SPRITE.centre + 1]! + view.height / 2) * scale;
      const radius = words[SPRITE.detail]! * scale;
      const isInView = x > 0 && y > 0 && x < picture.width && y < picture.height;
      return {
        isInView,
        body: pixelsWithin(picture, x, y, radius),
        near: pixelsWithin(picture, x, y, 2 * radius),
      };
    });
  const bodies = new Set(discs.flatMap(({ body }) => body));
  return discs
    .filter(({ isInView }) => isInView)
    .map(({ body, near }) =>
      contrast(
        picture,
        body,
        near.filter((pixel) => !bodies.has(pixel)),
      ),
    );
}

/** The hull's pixels, found by drawing it alone and white, and the band round them. It spoils the frame. */
async function findHull(frame: Frame, width: number) {
  for (const part of PARTS) if (part !== 'chrome') frame.hiddenParts.add(part);
  frame.markings.count = 0;
  frame.chrome.flash(1);
  const picture = await rigs[0]!.shoot(frame);
  frame.hiddenParts.clear();
  const pixels = Array.from({ length: width * picture.height }, (_, pixel) => pixel);
  const body = pixels.filter((pixel) => picture.data[4 * pixel]! >= 128);
  const reach = (HULL_SURROUNDINGS * width) / frame.view.width;
  const near = new Set(
    body.flatMap((pixel) =>
      pixelsWithin(picture, (pixel % width) + 0.5, Math.floor(pixel / width) + 0.5, reach),
    ),
  );
  return { body, band: [...near].filter((pixel) => picture.data[4 * pixel]! < 128) };
}

it('in the busiest late frame, every shot and the ship stand out by 3:1, with and without bloom', async () => {
  const [fps, width, lead] = [10, 640, 8];
  const sprites: number[] = [];
  let view = createView(atlas.sprites);
  startTake(LATE);
  await roll(5, fps, () => {
    pass(view);
    sprites.push(view.frame.world.count);
  });
  const busiest = sprites.indexOf(Math.max(...sprites.slice(2 * fps)), 2 * fps);

  view = createView(atlas.sprites);
  const { frame } = view;
  startTake(LATE);
  await roll((busiest + 1 - lead) / fps, fps, () => pass(view));
  await roll(lead / fps, fps, () => (view.fill(BUDGET), shootOnEach(frame, 64)));
  expect(world.enemies.length).toBeGreaterThan(2000);

  // Beside the real shots, a lattice of the smallest tries every part of the picture.
  for (let x = -600; x <= 600; x += 80)
    for (let y = -320; y <= 320; y += 80)
      if (Math.hypot(x - frame.chrome.words[0]!, y - frame.chrome.words[1]!) > 70)
        drawShot(frame, x, y, LEAST_SHOT);
  const pictures = await shootOnEach(frame, width);
  for (const { renderer } of rigs) renderer.allowsPost = false;
  pictures.push(...(await shootOnEach(frame, width)));
  const shots = pictures.map((picture) => shotContrasts(frame, picture));
  const { body, band } = await findHull(frame, width);
  const hulls = pictures.map((picture) => contrast(picture, body, band));
  for (const { renderer } of rigs) renderer.allowsPost = true;

  // Time stands still while each of the other hulls takes the ship's place.
  for (const hull of idsOf(HULLS).filter((id) => id !== ship.hullId)) {
    ship.hullId = hull;
    view.fill(BUDGET);
    const picture = await rigs[0]!.shoot(frame);
    const other = await findHull(frame, width);
    hulls.push(contrast(picture, other.body, other.band));
  }

  expect(shots[0]!.length).toBeGreaterThan(130);
  expect(Math.min(...shots.flat())).toBeGreaterThanOrEqual(3);
  expect(body.length).toBeGreaterThan(200);
  expect(Math.min(...hulls)).toBeGreaterThanOrEqual(3);
});

it('a boss’s death in Star Power, in a crowd, stays within the flash limits', async () => {
  const fps = 60;
  const view = createView(atlas.sprites);
  startTake({ ...LATE, sector: 5, crowd: 0 });
  applyExclusiveState(ship, 'starpower', 60);
  await roll(1.2, fps, () => pass(view));
  surround(2000, 900);

  const films = rigs.map((): ImageData[] => []);
  const recordOn = (shooting: Rig[]) => async (): Promise<void> => {
    view.fill(BUDGET);
    (await shootOnEach(view.frame, 160, shooting)).forEach((picture, i) => films[i]!.push(picture));
  };
  // To save time, the second back end joins only for the wave, which is the worst of it.
  const onFirst = recordOn(rigs.slice(0, 1));
  await roll(0.1, fps, onFirst);
  Object.assign(activeBoss()!, { x: ship.x + 150, y: ship.y, hp: 0 });
  await roll(1.7, fps, onFirst);
  await roll(1.5, fps, recordOn(rigs));

  expect(game.bossKills).toBe(1);
  expect(game.kills).toBeGreaterThan(1000);
  for (const film of films) {
    const { general, red } = flashingAreas(film, fps);
    expect(general).toBeLessThan(FLASH_AREA_LIMIT);
    expect(red).toBeLessThan(FLASH_AREA_LIMIT);
    expect(meanTransitions(film, fps)).toBeLessThanOrEqual(MOST_TRANSITIONS);
  }
});
