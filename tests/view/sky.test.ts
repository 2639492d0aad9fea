import { afterEach, beforeAll, expect, it } from 'vitest';
import { BIOMES } from '../../src/content/index.ts';
import { camera, game, placeAt, ship, world } from '../../src/engine/core/state/index.ts';
import { initPhysics } from '../../src/engine/physics/index.ts';
import { setComforts } from '../../src/engine/platform/accessibility.ts';
import { showEffect } from '../../src/engine/vfx/effects.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { spawnEnemy } from '../../src/game/horde/roster.ts';
import { lamps } from '../../src/game/missions/lamps.ts';
import { fireShot, THREAT_COLOR } from '../../src/game/threats/shots.ts';
import { RECORD_WORDS, SPRITE, VEIL } from '../../src/gpu/frame/layout.ts';
import type { RecordList } from '../../src/gpu/frame/record-list.ts';
import { TIERS } from '../../src/gpu/frame/tiers.ts';
import { ParticlePool } from '../../src/gpu/particles/pool.ts';
import { createView } from '../../src/view/index.ts';
import { BIOME_LOOKS } from '../../src/view/sky/biomes.ts';
import { PLANETS } from '../../src/view/sky/planets.ts';
import { drawnOn, REGIONS } from './records.ts';
import { roll, startTake, type Take } from './studio.ts';

/** One field of each record in a list. */
const column = ({ words, count }: RecordList, field: number): number[] =>
  Array.from({ length: count }, (_, i) => words[i * RECORD_WORDS + field]!);
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/** Starts a take, and returns its frame with a way to draw more of it. */
async function open(take: Partial<Take> = {}, seconds = 1.5) {
  const view = createView(REGIONS);
  const fill = (): void => {
    view.frame.settle();
    view.fill(TIERS.high);
  };
  startTake({ sector: 1, ...take });
  await roll(seconds, 30, fill);
  return { frame: view.frame, fill };
}

/** Degrees round the colour wheel. */
function hueOf(color: number): number {
  const [r, g, b] = [color >> 16, (color >> 8) & 255, color & 255];
  return (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI;
}

beforeAll(initPhysics);
afterEach(() => {
  setComforts({ reducedMotion: null, effectIntensity: 1, damageNumbers: true });
});

it('no vivid colour of a biome or a planet is within 30° of hue of the threats’', () => {
  const colors = [
    ...Object.values(BIOME_LOOKS).flatMap(({ nebula, dustA, dustB }) => [
      nebula.nebulaA,
      nebula.nebulaB,
      nebula.nebulaRim,
      dustA,
      dustB,
    ]),
    ...Object.values(PLANETS).flatMap(({ look }) => [look.low, look.high, look.air, look.veins]),
  ];
  const isVivid = (color: number): boolean => {
    const channels = [color >> 16, (color >> 8) & 255, color & 255];
    return Math.min(...channels) < 0.6 * Math.max(...channels);
  };
  const near = colors.filter(
    (color) => isVivid(color) && Math.abs(hueOf(color) - hueOf(THREAT_COLOR)) < 30,
  );
  expect(near).toEqual([]);
});

it.each(idsOf(BIOMES))('a sector in %s has that biome’s nebula and dust', async (biome) => {
  const { frame } = await open({ plan: { biome } }, 0.1);
  const { nebula, pattern, dust } = BIOME_LOOKS[biome];
  expect(frame.backdrop).toMatchObject(nebula);
  expect(frame.dustPattern).toBe(pattern);
  expect(frame.kinds[frame.rowOf('dust')]).toMatchObject(dust);
});

it('the stars streak on arrival and then settle, and never streak with reduced motion', async () => {
  const longestStar = async (seconds: number) => {
    const stars = drawnOn((await open({}, seconds)).frame, 'stars');
    return Math.max(...stars.filter(({ id }) => id !== 'flare').map(({ radius }) => radius));
  };
  expect(await longestStar(0.1)).toBeGreaterThan(100);
  expect(await longestStar(1.5)).toBeLessThan(10);
  setComforts({ reducedMotion: true });
  expect(await longestStar(0.1)).toBeLessThan(10);
});

it('only the dark mission has a veil, which the hull’s own lamps cut', async () => {
  expect((await open()).frame.veils.count).toBe(0);
  const { frame } = await open({
    hull: 'dart',
    plan: { missions: [{ type: 'scavenge', reward: 'refit' }] },
  });
  expect(column(frame.veils, VEIL.reach)).toEqual([lamps().reach]);
  expect(frame.veils.words[VEIL.darkness]).toBeCloseTo(game.vision.darkness);
  expect(frame.veils.words[VEIL.angle]).toBeCloseTo(ship.angle, 0);
});

/** The light of the sprites and the count of the particles that some explosions on one spot add. */
async function explode(count: number) {
  const { frame, fill } = await open();
  fill();
  const before = sum(column(frame.world, SPRITE.gain));
  for (let i = 0; i < count; i++) showEffect('explosion', ship, 60, 0xffffff, 'flak');
  fill();
  const pool = new ParticlePool(TIERS.high);
  pool.advance(frame, 0, 1);
  return {
    light: sum(column(frame.world, SPRITE.gain)) - before,
    particles: pool.plan.born,
  };
}

it('a hundred explosions on one spot give less light than eight would apart', async () => {
  expect((await explode(100)).light).toBeLessThan(8 * (await explode(1)).light);
});

it('the lowest effect intensity leaves about a quarter of an effect', async () => {
  const full = await explode(1);
  setComforts({ effectIntensity: 0 });
  const faint = await explode(1);
  expect(faint.light / full.light).toBeCloseTo(0.25, 1);
  expect(faint.particles / full.particles).toBeCloseTo(0.25, 1);
});

it('damage numbers can be turned off, and reduced motion stills the hull and the screen', async () => {
  const { frame, fill } = await open({ weapons: ['pulse'], crowd: 300 });
  Object.assign(ship, { heatShake: 1, stopShake: 1 });
  game._invertScreenTimer = 0.1;
  setComforts({ reducedMotion: true });
  fill();
  const [sprites, stillX] = [frame.world.count, frame.chrome.words[SPRITE.centre]];
  expect(frame.post.invert).toBe(0);
  Object.assign(ship, { heatShake: 0, stopShake: 0 });
  setComforts({ damageNumbers: false });
  fill();
  expect(frame.chrome.words[SPRITE.centre]).toBe(stillX);
  expect(world.damageNumbers.length).toBeGreaterThan(0);
  expect(frame.world.count).toBeLessThan(sprites);
});

it('after a win the hull laps the view in chrome, though the rules stand still', async () => {
  const { frame, fill } = await open();
  game.phase = 'won';
  const xs: number[] = [];
  await roll(8, 10, () => (fill(), xs.push(frame.chrome.words[SPRITE.centre]!)));
  expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(500);
  expect(Math.max(...xs.map(Math.abs))).toBeLessThan(frame.view.width / 2);
  expect(frame.chrome.words[SPRITE.sheen]).toBe(1);
});

it('10⁷ units out and ten hours in, the ship, enemies and shots are drawn in the same places', async () => {
  const placesAt = async (offset: number, steps: number) => {
    const { frame, fill } = await open({}, 0);
    game._simFrame = steps;
    game._alpha = 0.4;
    Object.assign(camera, { x: offset + 3.3, prevX: offset, y: -offset, prevY: -offset - 2.1 });
    placeAt(ship, offset + 20.2, -offset + 9.9);
    for (let i = 0; i < 20; i++)
      fireShot(spawnEnemy('mite', offset + 31.7 * i - 300, -offset + 13.1 * i), i, 100);
    fill();
    const mites = drawnOn(frame, 'world').filter(({ id }) => id === 'mite');
    const shots = drawnOn(frame, 'threats').filter(({ color }) => color === THREAT_COLOR);
    return [
      ...column(frame.chrome, SPRITE.centre),
      ...mites.map(({ x }) => x),
      ...shots.map(({ y }) => y),
    ];
  };
  const near = await placesAt(0, 0);
  expect(near).toHaveLength(41);
  expect(await placesAt(1e7, 10 * 3600 * 60)).toEqual(
    near.map((place) => expect.closeTo(place, 2)),
  );
});
