// The drawn fire of a loop, held to the rules' wave.

import { beforeAll, expect, it } from 'vitest';
import { camera, ship } from '../../src/engine/core/state/index.ts';
import { initPhysics } from '../../src/engine/physics/index.ts';
import { frontRadius, liveWaves, outlineRadius } from '../../src/game/combat/waves.ts';
import { PARTS, TIERS } from '../../src/gpu/index.ts';
import { Easel } from '../../src/view/easel.ts';
import { BurningLoops } from '../../src/view/effects/burning-loops.ts';
import { fireEdges } from '../support/pixels.ts';
import { rigForTest } from '../support/rig.ts';
import { REGIONS } from './records.ts';
import { igniteLoop, roll, startTake } from './studio.ts';

/** Wide enough for the whole of the fire. */
const VIEW = 1900;
const PIXELS = 280;

beforeAll(initPhysics);

it.each([
  ['webgpu', 'high'],
  ['webgl2', 'medium'],
  ['webgl2', 'low'],
] as const)(
  'on %s and the %s tier, the fire’s edge is within 32 units of the damage’s, and never passes where that stops',
  async (backend, tier) => {
    const rig = await rigForTest(backend, { tier, budget: { cues: 10, effects: 10, motes: 0 } });
    rig.renderer.resize(PIXELS, PIXELS);
    const easel = new Easel(REGIONS);
    const loops = new BurningLoops();
    const { frame } = easel;
    for (const part of [...PARTS, 'lights'] as const)
      if (part !== 'forces') frame.hiddenParts.add(part);
    startTake({ sector: 1, plan: { biome: 'drift' } });
    igniteLoop(ship);
    const wave = liveWaves()[0]!;

    const strays = { spreading: [] as number[], stopped: [] as number[] };
    const measure = async (): Promise<void> => {
      easel.advance(TIERS[tier]);
      Object.assign(frame.view, { width: VIEW, height: VIEW });
      loops.draw(easel);
      const [middleX, middleY] = [easel.x(wave.x), easel.y(wave.y)];
      for (const { x, y } of fireEdges(await rig.shoot(frame), VIEW / PIXELS, middleX, middleY)) {
        const start = outlineRadius(wave, Math.atan2(y - middleY, x - middleX));
        const stray = Math.hypot(x - middleX, y - middleY) - frontRadius(wave, start);
        strays[liveWaves().includes(wave) ? 'spreading' : 'stopped'].push(stray);
      }
    };
    while (liveWaves().includes(wave)) await roll(0.1, 10, measure);
    await roll(0.3, 10, measure);

    expect(easel.fluid.isFlowing).toBe(tier !== 'low');
    expect(Math.hypot(camera.x - wave.x, camera.y - wave.y)).toBeGreaterThan(30);
    expect(strays.spreading.length).toBeGreaterThan(190);
    expect(Math.max(...strays.spreading.map(Math.abs))).toBeLessThanOrEqual(32);
    expect(Math.max(...strays.stopped)).toBeLessThanOrEqual(32);
    expect(Math.max(...strays.stopped)).toBeGreaterThan(-32);
  },
);
