import { translate } from 'naga-wasm';
import { expect, it, vi } from 'vitest';
import { generateGlsl } from '../../scripts/shaders/glsl.ts';
import { linkShaders } from '../../scripts/shaders/wgsl.ts';

vi.mock('naga-wasm', { spy: true });

const shaderOf = (color: string): string => `
  // A comment may name pack2x16float.
  @vertex fn vertex() -> @builtin(position) vec4f { return vec4f(0.0); }
  @fragment fn fragment() -> @location(0) vec4f { return vec4f(${color}); }`;

it.each([
  ['draw/bad.wgsl', 'pack2x16float', 'f32(pack2x16float(vec2f(1.0)))'],
  ['webgpu/bad.wgsl', 'unpack2x16float', 'unpack2x16float(1u).x'],
])('%s is refused for %s, with the reason', async (path, name, color) => {
  await expect(linkShaders({ [path]: shaderOf(color) })).rejects.toThrow(
    `${path} uses ${name}, which Firefox refuses`,
  );
});

it.each([
  ['a lower default', 'precision mediump float;'],
  ['no default', ''],
  ['one variable in low precision', 'precision highp float; lowp vec4 color;'],
])('a translation with %s is refused, with the reason', async (_, glsl) => {
  const linked = await linkShaders({ 'draw/plain.wgsl': shaderOf('1.0') });
  expect([...generateGlsl(linked).keys()]).toEqual(['plain.vert', 'plain.frag']);

  vi.mocked(translate).mockReturnValueOnce(glsl);
  expect(() => generateGlsl(linked)).toThrow(/vertex stage of plain is not highp.*Mobile GPUs/);
});
