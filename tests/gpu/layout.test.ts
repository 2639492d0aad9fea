import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js';
import { generateGlsl } from '../../scripts/shaders/glsl.ts';
import { packShaders } from '../../scripts/shaders/pack.ts';
import { linkShaders, SHADERS } from '../../scripts/shaders/wgsl.ts';
import { FEATURE_UNIFORMS } from '../../src/gpu/features/layout.ts';
import * as module from '../../src/gpu/frame/layout.ts';

const layouts = { ...module };
const linked = await linkShaders();
const structs = linked.flatMap(({ code }) => new WgslReflect(code).structs);

const all = Object.entries(layouts).filter(([name, value]) => value.types && name !== 'BURST');

it.each(all)('%s has the offsets that WGSL gives its struct', (name, layout) => {
  const struct = structs.find((each) => each.name.toUpperCase() === name)!;
  const offsets = struct.members.map((member) => [member.name, member.offset / 4]);
  expect(Object.keys(layout.types).map((field) => [field, layout[field]])).toEqual(offsets);
});

it('the layouts fit their limits: a record, 32 bytes a mote, 16 KiB of uniforms', () => {
  for (const name of ['SPRITE', 'BURST', 'FORCE', 'OBSTACLE', 'GLOBE', 'VEIL'] as const)
    expect(layouts[name].words).toBeLessThanOrEqual(layouts.RECORD_WORDS);
  expect(4 * layouts.BODY.words).toBe(32);
  expect(FEATURE_UNIFORMS.words).toBeLessThanOrEqual(layouts.FEATURE_WORDS);
  expect(4 * (layouts.UNIFORMS.words + layouts.FEATURE_WORDS)).toBeLessThanOrEqual(16_384);
});

it('no shader packs half-floats, which Firefox refuses on some GPUs', () => {
  expect(linked.filter(({ code }) => code.includes('2x16float'))).toEqual([]);
});

it('no shader reads a struct out of the uniforms, for which Direct3D would copy them all', () => {
  const { members } = structs.find(({ name }) => name === 'Uniforms')!;
  expect(members.filter(({ type }) => type.isStruct || type.format?.isStruct)).toEqual([]);
});

it('the committed shaders are what `npm run shaders` writes, all in high precision', () => {
  const folder = join(SHADERS, 'generated');
  const files = generateGlsl(linked);
  expect(readdirSync(folder).sort()).toEqual([...files.keys()].sort());
  for (const [name, glsl] of files) {
    expect(readFileSync(join(folder, name), 'utf8'), name).toBe(glsl);
    expect(glsl, name).toContain('precision highp float;');
    expect(glsl, name).not.toMatch(/mediump|lowp/);
  }
  for (const [name, source] of packShaders(linked, files))
    expect(readFileSync(join('src/gpu/generated', name), 'utf8'), name).toBe(source);
});
