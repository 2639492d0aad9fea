import { expect, it } from 'vitest';
import { GLSL, WGSL } from '../../src/gpu/generated/shaders.ts';
import { sourceOf } from '../../src/gpu/shader-source.ts';
import { linkPrograms } from '../../src/gpu/webgl2/programs.ts';
import { deviceForTest } from '../support/rig.ts';

const NAMES = Object.keys(GLSL).flatMap((file) => /(\w+)\.vert/.exec(file)?.[1] ?? []);

it('every generated shader compiles and links on WebGL2', () => {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2')!;
  const programs = linkPrograms(gl, NAMES);

  expect(programs.size).toBeGreaterThan(20);
  for (const [name, { handle }] of programs)
    expect(gl.getProgramParameter(handle, gl.LINK_STATUS), name).toBe(true);
  expect(gl.getError()).toBe(gl.NO_ERROR);
});

it('every WGSL shader compiles without a warning in compatibility mode', async () => {
  const device = await deviceForTest();
  expect(device.features.has('core-features-and-limits')).toBe(false);
  expect(Object.keys(WGSL)).not.toEqual([]);
  for (const [path, parts] of Object.entries(WGSL)) {
    const { messages } = await device
      .createShaderModule({ code: sourceOf(parts) })
      .getCompilationInfo();
    expect(
      messages.map(({ message }) => message),
      path,
    ).toEqual([]);
  }
});
