import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { defineEffect } from '../../src/gpu/index.ts';
import { EFFECTS } from '../../src/stage/index.ts';

const FOLDER = 'src/stage/effects';
const source = readdirSync(FOLDER)
  .map((file) => readFileSync(`${FOLDER}/${file}`, 'utf8'))
  .join('');

it.each(Object.entries(EFFECTS))('%s is valid, plain JSON, and under 40 lines', (name, effect) => {
  expect(effect.name).toBe(name);
  expect(defineEffect(JSON.parse(JSON.stringify(effect)))).toStrictEqual(effect);
  const [data] = new RegExp(`^export const ${name}: Effect = .*?^};`, 'ms').exec(source)!;
  expect(data.split('\n').length).toBeLessThan(40);
});

it('an edit to one emitter of a copy changes no other', () => {
  const [far, near] = structuredClone(EFFECTS.snow).emitters;
  far.curl!.strength = 0;
  expect(near.curl!.strength).toBeGreaterThan(0);
});
