import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { readOptions } from '../../src/app/boot/options.ts';
import { readSceneOptions } from '../../src/app/boot/scene-options.ts';
import { SCENES } from '../../src/app/scenes/index.ts';
import { DEVICE_CAPS } from '../../src/engine/platform/device-caps.ts';
import { resolvePerfFlags } from '../../src/engine/platform/perf-flags.ts';
import { RUN_DEF } from '../../src/game/run/schema.ts';
import { SEEDED } from '../engine/support.ts';

const NAMES = 'seed hull mode autoplay diag scene count show renderer quality dpr lowPerf noPostFx';
const WORDS = '__proto__ constructor toString 0x10 1e999 -0 true webgpu low kestrel hard %';

const value = fc.oneof(
  fc.constantFrom(...WORDS.split(' ')),
  fc.double().map(String),
  fc.string({ unit: 'binary', maxLength: 200, size: 'max' }),
);
const pairs = fc.array(fc.tuple(fc.constantFrom(...NAMES.split(' ')), value));
const search = fc.oneof(
  fc.string({ unit: 'binary' }),
  pairs.map((all) => all.map((pair) => pair.join('=')).join('&')),
  fc
    .tuple(fc.constantFrom(...Object.keys(SCENES)), value, value)
    .map(([scene, count, show]) => String(new URLSearchParams({ scene, count, show }))),
);

it('any query gives options that can be used, and only short warnings', () => {
  fc.assert(
    fc.property(search, (query) => {
      const warn = (message: string) => expect(message.length).toBeLessThan(400);
      const { seed = '', hull, mode } = readOptions(query, warn);
      expect(v.is(RUN_DEF, { seed, hull, mode })).toBe(true);

      const { scene, count = 0, show } = readSceneOptions(query, warn);
      expect([undefined, ...Object.keys(SCENES)]).toContain(scene);
      expect([undefined, ...((scene && SCENES[scene].subjects) ?? [])]).toContain(show);
      expect(Number.isInteger(count) && count >= 0).toBe(true);
      expect(count).toBeLessThanOrEqual(scene ? SCENES[scene].maxCount : 0);

      const { renderer, quality, dpr = 1 } = resolvePerfFlags(DEVICE_CAPS, query, null, warn);
      expect([undefined, 'webgpu', 'webgl2']).toContain(renderer);
      expect([undefined, 'low', 'medium', 'high']).toContain(quality);
      expect(dpr >= 0.25 && dpr <= 4).toBe(true);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});
