import { afterEach, expect, it, vi } from 'vitest';
import { createFrame, createRenderer } from '../../src/gpu/index.ts';
import { BACKENDS } from '../support/backends.ts';
import { deviceForTest, openRig } from '../support/rig.ts';
import { GL, inject } from './faults.ts';

const canvas = new OffscreenCanvas(1, 1);

afterEach(() => void vi.restoreAllMocks());

it.each([
  ['{ backend, canvas } or { device, target }', { backend: 'webgpu', canvas: null }],
  ['{ backend, canvas } or { device, target }', { device: {} }],
  ['a backend of "webgpu" or "webgl2", not "webgl"', { backend: 'webgl', canvas }],
  ['not "ultra"', { backend: 'webgl2', canvas, tier: 'ultra' }],
])('wrong options are refused with: %s', async (message, options) => {
  await expect(createRenderer(options as never)).rejects.toThrow(message);
});

it('a texture that cannot be drawn into is refused, with what it lacks', async () => {
  const device = await deviceForTest();
  const drawInto = (usage: number, sampleCount: number) =>
    createRenderer({
      device,
      target: device.createTexture({ size: [4, 4], format: 'rgba8unorm', usage, sampleCount }),
    });
  await expect(drawInto(GPUTextureUsage.COPY_SRC, 1)).rejects.toThrow('RENDER_ATTACHMENT');
  await expect(drawInto(GPUTextureUsage.RENDER_ATTACHMENT, 4)).rejects.toThrow('one sample');
});

it('a renderer refuses what is no frame or no atlas, draws on, and says when it was destroyed', async () => {
  const rig = await openRig('webgl2');
  const { renderer } = rig;
  expect(() => renderer.render({} as never)).toThrow('a frame from createFrame()');
  expect(() => renderer.setAtlas(canvas as never)).toThrow('1×1 with no bytes');
  await rig.draw(createFrame());
  await rig.check();

  renderer.destroy();
  renderer.destroy();
  expect(() => renderer.render(createFrame())).toThrow('render() was called on a destroyed');
});

it.each(BACKENDS)('on %s, a pool that the GPU has no memory for is refused', async (backend) => {
  inject(GL, 'getError', () => GL.OUT_OF_MEMORY);
  inject(GPUDevice.prototype, 'popErrorScope', async () => new GPUOutOfMemoryError('no room'));
  await expect(openRig(backend)).rejects.toThrow('no memory for 20000 particles');
});
