import { expect, it } from 'vitest';
import { Library } from '../../src/gpu/library.ts';
import { linkPrograms } from '../../src/gpu/webgl2/programs.ts';
import { deviceForTest } from '../support/rig.ts';

const PACKS = Object.values(import.meta.glob('../../src/gpu/generated/*.ts', { eager: true }))
  .flatMap((module) => Object.values(module))
  .map((pack) => {
    const library = new Library();
    library.add(pack);
    return { library, names: Object.keys(pack.shaders) };
  });

it('every generated shader compiles and links on WebGL2', async () => {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2')!;
  const linking = PACKS.map(({ library, names }) =>
    linkPrograms(
      gl,
      library,
      names.flatMap((file) => /(\w+)\.vert/.exec(file)?.[1] ?? []),
    ),
  );
  const programs = (await Promise.all(linking)).flat();

  expect(programs.length).toBeGreaterThan(20);
  for (const [name, { handle }] of programs)
    expect(gl.getProgramParameter(handle, gl.LINK_STATUS), name).toBe(true);
  expect(gl.getError()).toBe(gl.NO_ERROR);
});

it('every WGSL shader compiles without a warning in compatibility mode', async () => {
  const device = await deviceForTest();
  expect(device.features.has('core-features-and-limits')).toBe(false);
  const shaders = PACKS.flatMap(({ library, names }) =>
    names.filter((name) => !name.includes('.')).map((name) => [name, library.sourceOf(name)]),
  );
  expect(shaders.length).toBeGreaterThan(20);
  for (const [name, code] of shaders) {
    const { messages } = await device.createShaderModule({ code }).getCompilationInfo();
    expect(
      messages.map(({ message }) => message),
      name,
    ).toEqual([]);
  }
});
