import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js';
import { generateGlsl } from '../../scripts/shaders/glsl.ts';
import { linkShader, listShaders, SHADERS } from '../../scripts/shaders/wgsl.ts';
import * as layouts from '../../src/gpu/frame/layout.ts';
import { createFrame } from '../../src/gpu/index.ts';
import { ParticlePool } from '../../src/gpu/particles/pool.ts';
import { Uniforms } from '../../src/gpu/picture/uniforms.ts';

const { RECORD_WORDS, RECORDS_PER_ROW, SPRITE, UNIFORMS } = layouts;
const ENTRY_POINTS = listShaders().filter((path) => /^(draw|webgpu|webgl2)\//.test(path));
const linked = await Promise.all(ENTRY_POINTS.map(linkShader));
const structs = linked.flatMap(({ code }) => new WgslReflect(code).structs);

const readShader = (path: string): string => readFileSync(join(SHADERS, path), 'utf8');

/** The number that a `const` has in WGSL or TypeScript source. */
function constant(source: string, name: string): number {
  const value = new RegExp(`const ${name} = ([\\d.]+)u?;`).exec(source)?.[1];
  if (value === undefined) throw new Error(`No constant ${name}`);
  return Number(value);
}

describe('layouts', () => {
  const all = Object.entries(layouts).filter(([, value]) => typeof value === 'object');

  it.each(all)('%s has the offsets and the size of its WGSL struct', (name, layout) => {
    const struct = structs.find((each) => each.name.toUpperCase() === name)!;
    const offsets = struct.members.map((member) => [member.name, member.offset / 4]);
    expect(layout).toEqual({ ...Object.fromEntries(offsets), words: struct.size / 4 });
  });

  it('fit their limits: a record, 32 bytes a particle, 16 KiB of uniforms', () => {
    for (const { words } of [SPRITE, layouts.BURST, layouts.FORCE])
      expect(words).toBeLessThanOrEqual(RECORD_WORDS);
    expect(4 * layouts.PARTICLE.words).toBeLessThanOrEqual(32);
    expect(4 * UNIFORMS.words).toBeLessThanOrEqual(16_384);
  });
});

describe('TypeScript and WGSL agree on', () => {
  it('the number of each shape', () => {
    const { world } = createFrame();
    const region = { u0: 0, v0: 0, u1: 1, v1: 1, width: 1, height: 1 };
    world
      .image(region, 0, 0)
      .glow(0, 0, 1)
      .ring(0, 0, 1, 1)
      .bolt(0, 0, 1, 1)
      .shot(0, 0, 1)
      .lane(0, 0, 1, 1, 0);
    ['IMAGE', 'GLOW', 'RING', 'BOLT', 'SHOT', 'LANE'].forEach((shape, i) =>
      expect(world.words[i * RECORD_WORDS + SPRITE.shape], shape).toBe(
        constant(readShader('draw/sprites.wgsl'), shape),
      ),
    );
  });

  it.each([
    ['WORKGROUP_SIZE', 'particles/compute.wgsl'],
    ['MOTES_PER_THREAD', 'webgpu/motes.wgsl'],
  ])('%s', (name, shader) => {
    const backend = readFileSync(join(SHADERS, '../src/gpu/webgpu/backend.ts'), 'utf8');
    expect(constant(backend, name)).toBe(constant(readShader(shader), name));
  });

  it('the longest life', () => {
    const life = constant(readShader('particles/spawn.wgsl'), 'MAX_LIFE');
    const frame = createFrame();
    const pool = new ParticlePool({ cues: 1, effects: 1, motes: 0 });
    frame.burst('spark', 0, 0, 1).life(100);
    const liveAfter = (seconds: number): number => {
      pool.advance(frame, seconds);
      frame.settle();
      return pool.count('live');
    };
    expect([0, life - 1 / 1024, 1 / 1024].map(liveAfter)).toEqual([1, 1, 0]);
  });

  it('the tile of the dust field', () => {
    const tile = constant(readShader('lib/space.wgsl'), 'DUST_TILE');
    const frame = createFrame();
    frame.begin(0, 1e4 * tile + tile / 4, tile / 2);
    const uniforms = new Uniforms(1);
    const size = { width: 1, height: 1 };
    uniforms.write(frame, 0, new ParticlePool({ cues: 1, effects: 1, motes: 0 }), size, size);
    expect([...uniforms.floats.subarray(UNIFORMS.dustOffset, UNIFORMS.dustOffset + 2)]).toEqual([
      0.25, 0.5,
    ]);
  });

  it('the order of the ranges, and the records in a row', () => {
    const pool = new ParticlePool({ cues: 1, effects: 1, motes: 1 });
    for (const name of ['cues', 'effects', 'motes'] as const)
      expect(pool.ranges[constant(readShader('particles/particle.wgsl'), name.toUpperCase())]).toBe(
        pool[name],
      );
    expect(readShader('lib/records.wgsl')).toContain(
      `(index & ${RECORDS_PER_ROW - 1}u) * ${RECORD_WORDS / 4}u + part, index >> ${Math.log2(RECORDS_PER_ROW)}u`,
    );
  });
});

it('the committed GLSL is what `npm run shaders` writes, all in high precision', async () => {
  const folder = join(SHADERS, 'generated');
  const files = await generateGlsl();
  expect(readdirSync(folder).sort()).toEqual([...files.keys()].sort());
  for (const [name, glsl] of files) {
    expect(readFileSync(join(folder, name), 'utf8'), name).toBe(glsl);
    expect(glsl, name).toContain('precision highp float;');
    expect(glsl, name).not.toMatch(/mediump|lowp/);
  }
});
