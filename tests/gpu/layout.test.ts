import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js';
import { generateGlsl } from '../../scripts/shaders/glsl.ts';
import { packShaders } from '../../scripts/shaders/pack.ts';
import { linkShaders, SHADERS } from '../../scripts/shaders/wgsl.ts';
import * as featureLayouts from '../../src/gpu/features/layout.ts';
import * as frameLayouts from '../../src/gpu/frame/layout.ts';

const { FEATURE_UNIFORMS, ...layouts } = { ...frameLayouts, ...featureLayouts };
const linked = await linkShaders();
const structs = linked.flatMap(({ code }) => new WgslReflect(code).structs);

const all = Object.entries(layouts).filter(([name, value]) => value.types && name !== 'BURST');

it.each(all)('%s has the offsets that WGSL gives its struct', (name, layout) => {
  const struct = structs.find((each) => each.name.toUpperCase() === name)!;
  const offsets = struct.members.map((member) => [member.name, member.offset / 4]);
  expect(Object.keys(layout.types).map((field) => [field, layout[field]])).toEqual(offsets);
});

it('the features’ uniforms follow the renderer’s at the offsets that WGSL gives them', () => {
  const { code } = linked.find(({ pack }) => pack === 'variants')!;
  const { members } = new WgslReflect(code).structs.find(({ name }) => name === 'Uniforms')!;
  const offsets = new Map(members.map(({ name, offset }) => [name, offset / 4]));
  for (const field of Object.keys(FEATURE_UNIFORMS.types))
    expect(layouts.UNIFORMS.words + FEATURE_UNIFORMS[field], field).toBe(offsets.get(field));
});

it('the layouts fit their limits: a record, 32 bytes a mote, 16 KiB of uniforms', () => {
  const records = 'SPRITE BURST FORCE OBSTACLE GLOBE VEIL LIGHT FIREBALL EDGE STIR STRAND';
  for (const name of records.split(' '))
    expect(layouts[name].words, name).toBeLessThanOrEqual(layouts.RECORD_WORDS);
  expect(4 * layouts.BODY.words).toBe(32);
  expect(FEATURE_UNIFORMS.words).toBeLessThanOrEqual(layouts.FEATURE_WORDS);
  expect(4 * layouts.UNIFORM_WORDS).toBeLessThanOrEqual(16_384);
});

it('the committed shaders are what `npm run shaders` writes', () => {
  const folder = join(SHADERS, 'generated');
  const files = generateGlsl(linked);
  expect(readdirSync(folder).sort()).toEqual([...files.keys()].sort());
  for (const [name, glsl] of files)
    expect(readFileSync(join(folder, name), 'utf8'), name).toBe(glsl);
  for (const [name, source] of packShaders(linked, files))
    expect(readFileSync(join('src/gpu/generated', name), 'utf8'), name).toBe(source);
});
