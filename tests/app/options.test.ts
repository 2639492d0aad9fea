import { expect, it } from 'vitest';
import { readOptions } from '../../src/app/boot/options.ts';
import { readSceneOptions } from '../../src/app/boot/scene-options.ts';
import { SCENES } from '../../src/app/scenes/index.ts';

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
