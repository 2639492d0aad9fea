import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { readOptions } from '../../src/app/boot/options.ts';
import { readSceneOptions } from '../../src/app/boot/scene-options.ts';
import { SCENES } from '../../src/app/scenes/index.ts';
import { DEVICE_CAPS } from '../../src/engine/platform/device-caps.ts';
import { resolvePerfFlags } from '../../src/engine/platform/perf-flags.ts';
import { RUN_DEF } from '../../src/game/run-def.ts';
import { SEEDED } from '../engine/support.ts';

function read(search: string) {
  const warnings: string[] = [];
  const warn = (message: string) => warnings.push(message);
  return { ...readOptions(search, warn), ...readSceneOptions(search, warn), warnings };
}

it('a bare URL asks for nothing', () => {
  expect(read('')).toEqual({ autoplay: false, diag: false, warnings: [] });
});

it('every option is read', () => {
  expect(
    read('?scene=sparks&count=1e6&seed=%3Cb%3Ex&mode=horde&hull=dart&autoplay&diag=1'),
  ).toEqual({
    scene: 'sparks',
    count: 1_000_000,
    seed: '<b>x',
    mode: 'horde',
    hull: 'dart',
    autoplay: true,
    diag: true,
    warnings: [],
  });
  expect(read('?autoplay=0&diag=false')).toEqual(read(''));
});

it.each(Object.entries(SCENES))(
  'an absurd count is clamped to what %s allows',
  (scene, { maxCount }) => {
    expect(read(`?scene=${scene}&count=1e12`)).toMatchObject({
      count: maxCount,
      warnings: [`count=1000000000000 is taken as ${maxCount}`],
    });
  },
);

it('a count is rounded down, and may be zero', () => {
  expect(read('?scene=sparks&count=2.9').count).toBe(2);
  expect(read('?scene=sparks&count=0')).toMatchObject({ count: 0, warnings: [] });
});

it.each([
  ['count', '?scene=sparks&count=-1'],
  ['count', '?scene=sparks&count=many'],
  ['count', '?scene=sparks&count='],
  ['count', '?count=5'],
  ['scene', '?scene=nowhere'],
  ['scene', '?scene=constructor'],
  ['seed', `?seed=${'x'.repeat(65)}`],
  ['mode', '?mode=easy'],
  ['autoplay', '?autoplay=maybe'],
] as const)('a bad %s is ignored, with the reason: %s', (name, search) => {
  const options = read(search);
  expect(options[name]).toBe(read('')[name]);
  expect(options.warnings).toEqual([expect.stringMatching(`^Ignored ${name}.*: `)]);
});

const NAMES = 'seed hull mode autoplay diag scene count show renderer quality dpr lowPerf noPostFx';
const WORDS = '__proto__ constructor toString 0x10 1e999 -0 true webgpu low kestrel hard %';

const anyValue = fc.oneof(
  fc.constantFrom(...WORDS.split(' ')),
  fc.double().map(String),
  fc.string({ unit: 'binary', maxLength: 200, size: 'max' }),
);
const pairs = fc.array(fc.tuple(fc.constantFrom(...NAMES.split(' ')), anyValue));
const anyQuery = fc.oneof(
  fc.string({ unit: 'binary' }),
  pairs.map((all) => all.map((pair) => pair.join('=')).join('&')),
  fc
    .tuple(fc.constantFrom(...Object.keys(SCENES)), anyValue, anyValue)
    .map(([scene, count, show]) => String(new URLSearchParams({ scene, count, show }))),
);

it('any query gives options that can be used, and only short warnings', () => {
  fc.assert(
    fc.property(anyQuery, (query) => {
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
