import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { surround } from '../../src/app/scenes/staging.ts';
import { HULLS } from '../../src/content/index.ts';
import { game, ship, world } from '../../src/engine/core/state/index.ts';
import { initPhysics } from '../../src/engine/physics/index.ts';
import { applyExclusiveState } from '../../src/engine/player/states.ts';
import { effectQueue } from '../../src/engine/vfx/effects.ts';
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
  pixelsWithin,
} from './meters.ts';
import { igniteLoop, roll, startTake, type Take } from './studio.ts';

const BUDGET = { cues: 3000, effects: 8000, motes: 4000 };
/** The loudest weapons, in the hard sector's crowd. */
const LATE: Take = { sector: 4, crowd: 2600, weapons: ['wildfire', 'cluster', 'tempest', 'sun'] };
/** World units. A smaller disc is a bead behind a shell, or the lamp on a mine. */
const LEAST_SHOT = 7;
const HULL_SURROUNDINGS = 10;
const PRIME = 2 ** 31 - 1;

const rigs: Rig[] = [];
let atlas: Atlas;

beforeAll(async () => {
  // The view varies its effects by chance. Seeded, every run judges the same pictures.
  let chance = 1;
  vi.spyOn(Math, 'random').mockImplementation(() => (chance = (chance * 48_271) % PRIME) / PRIME);
  await initPhysics();
  atlas = bakeAtlas();
  for (const backend of BACKENDS) {
    rigs.push(await openRig(backend, { tier: 'medium', budget: BUDGET }));
    await rigs.at(-1)!.renderer.setAtlas(atlas.image);
  }
});

afterAll(async () => {
  for (const rig of rigs) await rig.check().finally(() => rig.renderer.destroy());
});

/** A view for each back end, since drawing a frame uses up its time and its newborn. */
const createViews = (): View[] => rigs.map(() => createView(atlas.sprites));

/** Fills every view, each from the same queues. */
function fill(views: View[]): void {
  const refills = [effectQueue, world.particles].map((queue) => {
    const queued: object[] = [];
    queue.drain((each) => queued.push({ ...each }));
    return () => queued.forEach((each) => Object.assign(queue.claim()!, each));
  });
  for (const view of views) {
    for (const refill of refills) refill();
    view.fill(BUDGET);
  }
}

/** Each view's frame, from its own back end. */
function shoot(views: View[], width: number): Promise<ImageData[]> {
  return Promise.all(
    views.map(({ frame }, i) => {
      rigs[i]!.renderer.resize(width, (width * 9) / 16);
      return rigs[i]!.shoot(frame);
    }),
  );
}

/** Throws away what the views hold, undrawn. */
function discard(views: View[]): void {
  for (const { frame } of views) {
    frame.clear();
    frame.settle();
  }
}

function pass(views: View[]): void {
  fill(views);
  discard(views);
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
  for (const { name } of frame.features) frame.hiddenParts.add(name);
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

/** The contrasts of the shots and of the hull in each view's frame, with and without bloom. */
async function measureContrasts(views: View[], width: number) {
  const { frame } = views[0]!;
  // Beside the real shots, a lattice of the smallest tries every part of the picture.
  for (let x = -600; x <= 600; x += 80)
    for (let y = -320; y <= 320; y += 80)
      if (Math.hypot(x - frame.chrome.words[0]!, y - frame.chrome.words[1]!) > 70)
        for (const view of views) drawShot(view.frame, x, y, LEAST_SHOT);
  const pictures = await shoot(views, width);
  for (const { renderer } of rigs) renderer.allowsPost = false;
  pictures.push(...(await shoot(views, width)));
  const shots = pictures.map((picture) => shotContrasts(frame, picture));
  const { body, band } = await findHull(frame, width);
  const hulls = pictures.map((picture) => contrast(picture, body, band));
  for (const { renderer } of rigs) renderer.allowsPost = true;
  return { shots, hulls, body };
}

function expectFewFlashes(film: ImageData[], fps: number): void {
  const { general, red } = flashingAreas(film, fps);
  expect(general).toBeLessThan(FLASH_AREA_LIMIT);
  expect(red).toBeLessThan(FLASH_AREA_LIMIT);
  expect(meanTransitions(film, fps)).toBeLessThanOrEqual(MOST_TRANSITIONS);
}

it(
  'in the busiest late frame, every shot and the ship stand out by 3:1, with and without bloom',
  { tags: 'long' },
  async () => {
    const [fps, width, lead] = [10, 640, 8];
    const sprites: number[] = [];
    const scout = createView(atlas.sprites);
    startTake(LATE);
    await roll(5, fps, () => {
      pass([scout]);
      sprites.push(scout.frame.world.count);
    });
    const busiest = sprites.indexOf(Math.max(...sprites.slice(2 * fps)), 2 * fps);

    const views = createViews();
    const { frame } = views[0]!;
    startTake(LATE);
    await roll((busiest + 1 - lead) / fps, fps, () => pass(views));
    await roll(lead / fps, fps, () => (fill(views), shoot(views, 64)));
    expect(world.enemies.length).toBeGreaterThan(2000);

    const { shots, hulls, body } = await measureContrasts(views, width);

    // Time stands still while each of the other hulls takes the ship's place.
    for (const hull of idsOf(HULLS).filter((id) => id !== ship.hullId)) {
      ship.hullId = hull;
      fill(views);
      const picture = await rigs[0]!.shoot(frame);
      const other = await findHull(frame, width);
      hulls.push(contrast(picture, other.body, other.band));
    }

    expect(shots[0]!.length).toBeGreaterThan(130);
    expect(Math.min(...shots.flat())).toBeGreaterThanOrEqual(3);
    expect(body.length).toBeGreaterThan(200);
    expect(Math.min(...hulls)).toBeGreaterThanOrEqual(3);
  },
);

it(
  'a boss’s death in Star Power, in a crowd, stays within the flash limits',
  { tags: 'long' },
  async () => {
    const fps = 60;
    const views = createViews();
    startTake({ ...LATE, sector: 5, crowd: 0 });
    applyExclusiveState(ship, 'starpower', 60);
    await roll(1.2, fps, () => pass(views));
    surround(2000, 900);

    const films = rigs.map((): ImageData[] => []);
    const recordOn = (backends: number) => async (): Promise<void> => {
      fill(views);
      discard(views.slice(backends));
      (await shoot(views.slice(0, backends), 160)).forEach((picture, i) => films[i]!.push(picture));
    };
    // To save time, the second back end joins only for the wave, which is the worst of it.
    const onFirst = recordOn(1);
    await roll(0.1, fps, onFirst);
    Object.assign(activeBoss()!, { x: ship.x + 150, y: ship.y, hp: 0 });
    await roll(1.7, fps, onFirst);
    await roll(1.5, fps, recordOn(rigs.length));

    expect(game.bossKills).toBe(1);
    expect(game.kills).toBeGreaterThan(1000);
    for (const film of films) expectFewFlashes(film, fps);
  },
);

it('over a loop’s fire in a late crowd, every shot and the ship stand out by 3:1', async () => {
  const views = createViews();
  startTake(LATE);
  await roll(1, 10, () => pass(views));
  igniteLoop(ship);
  await roll(0.2, 10, (left) => (fill(views), left > 0 && shoot(views, 640)));
  for (const { passes } of rigs) expect(passes).toContain('flames');
  const { shots, hulls } = await measureContrasts(views, 640);

  expect(world.enemies.length).toBeGreaterThan(2000);
  expect(Math.min(...shots.flat())).toBeGreaterThanOrEqual(3);
  expect(Math.min(...hulls)).toBeGreaterThanOrEqual(3);
});

it('two loops that burn one after the other in a late crowd stay within the flash limits', async () => {
  const fps = 60;
  const views = createViews();
  startTake(LATE);
  await roll(1, 10, () => pass(views));

  const films = rigs.map((): ImageData[] => []);
  const record = async (): Promise<void> => {
    fill(views);
    (await shoot(views, 160)).forEach((picture, i) => films[i]!.push(picture));
  };
  await roll(0.05, fps, record);
  for (const side of [1, -1] as const) {
    igniteLoop(ship, side);
    await roll(0.6, fps, record);
  }

  for (const { passes } of rigs)
    expect(passes).toEqual(expect.arrayContaining(['flames', 'lights']));
  expect(game.kills).toBeGreaterThan(200);
  for (const film of films) expectFewFlashes(film, fps);
});
