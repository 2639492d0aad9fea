import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { buildEffectSchema, SCHEMA_FILE } from '../../scripts/schema/effect-schema.ts';
import { defineEffect } from '../../src/gpu/index.ts';
import { FROM_THE_GAME, READY_MADE } from '../../src/lab/gallery/shelves.ts';
import { EMITTER } from '../../src/lab/panel/fields.ts';
import { SECTIONS } from '../../src/lab/panel/hints.ts';
import { setIn } from '../../src/lab/work/edits.ts';
import { SAMPLE } from './samples.ts';

const stored = readFileSync(SCHEMA_FILE, 'utf8');
const isValid = new Ajv().compile(JSON.parse(stored));

it('the JSON Schema is current: `npm run schema` writes it', () => {
  expect(JSON.parse(stored)).toEqual(buildEffectSchema());
});

it('the site and the package hold it', () => {
  expect(manifest.exports['./effect.schema.json']).toBe('./dist/site/effect.schema.json');
  expect(readFileSync('dist/site/effect.schema.json', 'utf8')).toBe(stored);
});

it('the sample of version 1 and every effect in the gallery pass both checks', () => {
  const effects = [SAMPLE, ...[...READY_MADE, ...FROM_THE_GAME].map(({ effect }) => effect)];
  expect(effects.length).toBeGreaterThan(25);
  for (const effect of effects) {
    expect(defineEffect(effect)).toEqual(effect);
    expect(isValid(JSON.parse(JSON.stringify(effect))), JSON.stringify(isValid.errors)).toBe(true);
  }
});

it.each([
  [['version'], 2],
  [['emitters', 0, 'life'], undefined],
  [
    ['emitters', 0, 'life'],
    [1, 2, 3],
  ],
  [['emitters', 0, 'colour'], '#ffffff'],
  [['emitters', 0, 'hotColor'], 'red'],
  [['emitters', 0, 'alpha'], [[2, 1]]],
  [['emitters', 0, 'shape', 'type'], 'blob'],
  [['emitters', 1, 'parent', 'count'], 1.5],
])('both refuse %j set to %j', (path, value) => {
  const effect = setIn(SAMPLE, path, value);
  expect(isValid(effect)).toBe(false);
  expect(() => defineEffect(effect)).toThrow('malformed');
});

it('every field of an emitter has a place in the panel, and its doc comment as a tooltip', () => {
  const placed = new Set(SECTIONS.flatMap(({ rest }) => Object.keys(rest)));
  expect(placed).toEqual(new Set(Object.keys(EMITTER)));
  expect(Object.keys(EMITTER).filter((key) => !EMITTER[key]!.about)).toEqual([]);
  expect(EMITTER.rate!.about).toBe('Particles a second.');
  expect(EMITTER.size).toMatchObject({ kind: 'curve', min: 0, max: 1000, fallback: 1 });
});
