import { expect, it } from 'vitest';
import { linkPrograms, PROGRAM_NAMES } from '../../src/gpu/webgl2/programs.ts';
import { deviceForTest } from '../support/rig.ts';

const GENERATED = Object.keys(
  import.meta.glob('../../shaders/generated/*.vert', { query: '?raw' }),
);
const WGSL = import.meta.glob<{ code: string }>('../../shaders/{draw,webgpu}/*.wgsl', {
  eager: true,
  import: 'default',
});

it('every generated shader compiles and links on WebGL2', () => {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2')!;
  const programs = linkPrograms(gl, PROGRAM_NAMES);

  expect(GENERATED).not.toEqual([]);
  expect(
    [...programs.keys()].map((name) => `../../shaders/generated/${name}.vert`).toSorted(),
  ).toEqual(GENERATED.toSorted());
  for (const [name, { handle }] of programs)
    expect(gl.getProgramParameter(handle, gl.LINK_STATUS), name).toBe(true);
  expect(gl.getError()).toBe(gl.NO_ERROR);
});

it('every WGSL shader compiles without a warning in compatibility mode', async () => {
  const device = await deviceForTest();
  expect(device.features.has('core-features-and-limits')).toBe(false);
  expect(Object.keys(WGSL)).not.toEqual([]);
  for (const [path, { code }] of Object.entries(WGSL)) {
    const { messages } = await device.createShaderModule({ code }).getCompilationInfo();
    expect(
      messages.map(({ message }) => message),
      path,
    ).toEqual([]);
  }
});
