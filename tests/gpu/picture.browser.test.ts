import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { createSparkFrame, stepSparks } from '../../src/app/benchmark/sparks.ts';
import {
  createFrame,
  createRenderer,
  type Frame,
  PARTS,
  type Tier,
  TIERS,
} from '../../src/gpu/index.ts';
import { PLANETS } from '../../src/view/sky/planets.ts';
import { BACKENDS } from '../support/backends.ts';
import { countLit, difference, meanRgb, rgbAt } from '../support/pixels.ts';
import { deviceForTest, openRig, type Rig, rigForTest } from '../support/rig.ts';
import { GL, hideFloatTargets, hideTimestampQuery, inject } from './faults.ts';

const SIZE = { width: 320, height: 180 };
const ATLAS = new ImageData(new Uint8ClampedArray(4 * 16 * 32).fill(200), 16, 32);
const REGION = { u0: 0, v0: 0, u1: 1, v1: 0.5, width: 30, height: 30 };

/** Something of every part, and nothing the same when mirrored or turned over. */
function fillScene(frame: Frame): Frame {
  frame.begin(1 / 30);
  Object.assign(frame.view, SIZE);
  Object.assign(frame.backdrop, {
    space: 0x080a20,
    nebulaA: 0x402060,
    nebulaB: 0x104060,
    haze: 0.1,
  });
  Object.assign(frame.motes, { count: 3000, colorA: 0x60a0ff, colorB: 0xff80c0 });
  frame.stars.glow(-140, -70, 6);
  frame.planets.add(90, -40, 30, PLANETS.ringed.look);
  frame.veils.add(-20, 10, 0.4, { radius: 150, reach: 250, halfAngle: 0.5 }, 0.3);
  frame.markings.zone(60, 30, 20, 0.5);
  frame.world.image(REGION, -100, -50).tint(0xff0000).turned(0.5);
  frame.world.ring(-40, 40, 25, 3).tint(0x00ffff, 2).bolt(20, 60, 50, 10).tint(0xffff00, 3);
  frame.chrome.image(REGION, 0, -20).sheen(1);
  frame.threats.shot(120, 50, 8).tint(0xff4080).lane(-100, 70, 100, 20, 0.5);
  frame.forces.add(40, 0, 80).outward(3000);
  frame.burst('spark', 50, 20, 100).color(0xffa040);
  frame.burst('juice', -60, -10, 5);
  return frame;
}

async function shootScene(rig: Rig, frame = createFrame()): Promise<ImageData> {
  await rig.renderer.setAtlas(ATLAS);
  rig.renderer.resize(SIZE.width, SIZE.height);
  for (let i = 0; i < 4; i++) await rig.draw(fillScene(frame));
  return rig.shoot(fillScene(frame));
}

afterEach(() => void vi.restoreAllMocks());

it.each<Tier>(['low', 'high'])(
  'both back ends draw nearly the same picture on the %s tier',
  async (tier) => {
    const options = { tier, budget: { cues: 100, effects: 1000, motes: 3000 } };
    const webGpu = await shootScene(await rigForTest('webgpu', options));
    const webGl2 = await shootScene(await rigForTest('webgl2', options));

    const [red, green] = rgbAt(webGpu, 160 - 100, 90 - 50);
    expect(red).toBeGreaterThan(green + 100);
    const { mean, farShare } = difference(webGpu, webGl2);
    expect(mean).toBeLessThan(3);
    expect(farShare).toBeLessThan(0.01);
  },
);

describe.each(BACKENDS)('on %s', (backend) => {
  it('100,000 sparks have the light of the benchmark, at any pixel ratio', async () => {
    const rig = await rigForTest(backend, { budget: { cues: 1, effects: 1, motes: 100_000 } });
    const frame = createSparkFrame();
    for (const ratio of [1, 0.5, 1.5]) {
      rig.renderer.resize(1280, 720, ratio, Infinity);
      stepSparks(frame, 100_000);
      const picture = await rig.shoot(frame);
      expect(picture.width).toBe(1280 * ratio);
      const mean = meanRgb(picture);
      [46, 29, 12].forEach((expected, channel) =>
        expect(Math.abs(mean[channel]! / expected - 1), `${mean.join()} at ${ratio}`).toBeLessThan(
          0.1,
        ),
      );
    }
  });

  it('hiding a part changes the picture, and hiding them all leaves nothing stale', async () => {
    const rig = await rigForTest(backend, {
      tier: 'high',
      budget: { cues: 100, effects: 1000, motes: 3000 },
    });
    const frame = createFrame();
    let last = await shootScene(rig, frame);
    // Time stands still from here, so only the hiding can change the picture.
    expect(difference(last, await rig.shoot(frame)).mean).toBe(0);
    for (const part of [
      'bloom',
      'threats',
      'chrome',
      'sprites',
      'particles',
      'backdrop',
    ] as const) {
      frame.hiddenParts.add(part);
      const picture = await rig.shoot(frame);
      expect(difference(last, picture).mean, part).toBeGreaterThan(0.05);
      last = picture;
    }
    expect(countLit(last, 2)).toBe(0);
    for (const part of PARTS) frame.hiddenParts.add(part);
    expect(countLit(await rig.shoot(frame), 1)).toBe(0);
  });

  it('a ratio past the GPU’s longest side is clamped, and things stay where they are aimed', async () => {
    // A small limit in place of 4096, which would take a software GPU seconds to fill.
    vi.spyOn(GPUSupportedLimits.prototype, 'maxTextureDimension2D', 'get').mockReturnValue(512);
    inject(GL, 'getParameter', ([name], real) =>
      name === GL.MAX_VIEWPORT_DIMS ? new Int32Array([512, 512]) : real(),
    );
    const rig = await rigForTest(backend, {
      tier: 'high',
      budget: { cues: 1, effects: 1, motes: 0 },
    });
    const frame = createFrame();
    Object.assign(frame.view, SIZE);
    frame.burst('juice', -80, 45, 1).color(0x00ff00);
    for (const [ratio, width] of [
      [3.5, 512],
      [0.5, 160],
    ] as const) {
      rig.renderer.resize(SIZE.width, SIZE.height, ratio);
      frame.begin(0);
      frame.threats.shot(80, -45, 8).tint(0xff0000);
      const picture = await rig.shoot(frame);
      expect(picture).toMatchObject({ width, height: (width * 9) / 16 });
      expect(rgbAt(picture, 0.25 * width, 0.75 * picture.height)[1]).toBeGreaterThan(150);
      expect(rgbAt(picture, 0.75 * width, 0.25 * picture.height)[0]).toBeGreaterThan(150);
    }
  });

  it('a size that makes no sense draws a small picture, and the next one is right', async () => {
    const rig = await rigForTest(backend);
    const frame = createFrame();
    frame.backdrop.space = 0x0000ff;
    for (const [width, height, ratio] of [
      [0, 0, 1],
      [NaN, 20, 1],
      [20, 20, NaN],
      [20, 20, -1],
      [Infinity, 1, 1],
    ]) {
      rig.renderer.resize(width!, height!, ratio);
      expect(rgbAt(await rig.shoot(frame), 0, 0)[2]).toBeGreaterThan(250);
    }
    rig.renderer.resize(40, 30, 2);
    expect(await rig.shoot(frame)).toMatchObject({ width: 80, height: 60 });
  });
});

it.each(BACKENDS)(
  'on %s a fine pattern, drawn small, evens out right up to its edges',
  async (backend) => {
    const rig = await rigForTest(backend);
    const side = 64;
    const checks = new ImageData(side, side);
    new Uint32Array(checks.data.buffer).forEach((_, i, pixels) => {
      pixels[i] = (i + Math.floor(i / side)) % 2 === 0 ? 0xff000000 : 0xffffffff;
    });
    await rig.renderer.setAtlas(checks);
    rig.renderer.resize(SIZE.width, SIZE.height);
    const whole = { u0: 0, v0: 0, u1: 1, v1: 1, width: side, height: side };
    // One image goes through the shader for all shapes, and many through that for images alone.
    for (const [drawn, copies] of [
      [30, 1],
      [14, 100],
      [6, 1],
    ] as const) {
      const frame = createFrame();
      Object.assign(frame.view, SIZE);
      for (let i = 0; i < copies; i++) frame.world.image(whole, 0, 0, drawn / side);
      const picture = await rig.shoot(frame);
      for (const offset of [-drawn / 2, 1, drawn / 2 - 1]) {
        const [red] = rgbAt(picture, SIZE.width / 2 + offset, SIZE.height / 2 + offset);
        expect(Math.abs(red! - 128), `${drawn} px, at ${offset}`).toBeLessThan(3);
      }
    }
  },
);

it.each(BACKENDS)(
  'on %s a bitmap is the same atlas as its pixels, at every level',
  async (backend) => {
    const rig = await rigForTest(backend);
    rig.renderer.resize(SIZE.width, SIZE.height);
    // So large a bitmap goes up in bands, and the picture lies across the end of the first.
    const pen = new OffscreenCanvas(1280, 2048).getContext('2d')!;
    pen.translate(0, 1920);
    pen.fillStyle = '#ff800080';
    pen.fillRect(16, 16, 32, 32);
    pen.fillStyle = '#00f';
    pen.fillRect(48, 16, 32, 16);
    const frame = createFrame();
    const shootWith = (atlas: ImageData | ImageBitmap) => {
      void rig.renderer.setAtlas(atlas);
      frame.begin(0);
      Object.assign(frame.view, SIZE);
      const part = {
        u0: 0,
        v0: 1920 / 2048,
        u1: 96 / 1280,
        v1: 1984 / 2048,
        width: 96,
        height: 64,
      };
      [1, 0.45, 0.22, 0.1].forEach((scale, i) => frame.world.image(part, 70 * i - 100, 0, scale));
      return rig.shoot(frame);
    };
    const fromPixels = await shootWith(pen.getImageData(0, 0, 1280, 2048));
    const fromBitmap = await shootWith(await createImageBitmap(pen.canvas));
    expect(rgbAt(fromBitmap, 160 - 100 + 16, 90 - 8)[2]).toBeGreaterThan(240);
    expect(difference(fromPixels, fromBitmap).mean).toBeLessThan(0.02);
  },
);

describe.each(BACKENDS)('the sky on %s', (backend) => {
  let rig: Rig;
  beforeAll(async () => {
    rig = await openRig(backend);
    await rig.renderer.setAtlas(ATLAS);
    rig.renderer.resize(SIZE.width, SIZE.height);
  });
  afterAll(() => rig.check().finally(() => rig.renderer.destroy()));

  it('10⁷ units from the origin and ten hours in, the picture is the same', async () => {
    // Whole numbers of the longest tile and of the shaders' period, and a little more.
    const shootAfter = (tiles: number, periods: number): Promise<ImageData> => {
      const frame = createFrame();
      frame.begin(64 * periods + 0.3, 49_152 * tiles + 70.25, -49_152 * tiles + 30.5);
      frame.hiddenParts.add('particles');
      return rig.shoot(fillScene(frame));
    };
    const near = await shootAfter(0, 0);
    const { mean, farShare } = difference(near, await shootAfter(204, 563));
    expect(mean).toBeLessThan(0.1);
    expect(farShare).toBeLessThan(0.001);
    expect(difference(near, await shootAfter(0.01, 0.01)).mean).toBeGreaterThan(2);
  });

  it('a veil darkens all but its lamp’s circle and beam, and spares the threats', async () => {
    const frame = createFrame();
    Object.assign(frame.view, SIZE);
    frame.backdrop.space = 0xc00000;
    frame.veils.add(-40, -40, 0.5, { radius: 30, reach: 160, halfAngle: 0.3 }, 0.9);
    frame.threats.shot(100, -60, 8);
    const picture = await rig.shoot(frame);
    const redAt = (x: number, y: number): number => rgbAt(picture, 160 + x, 90 + y)[0];
    for (const lit of [redAt(-55, -45), redAt(40, 4), redAt(100, -60)])
      expect(lit).toBeGreaterThan(180);
    for (const dark of [redAt(-100, -60), redAt(40, -80), redAt(150, 64)])
      expect(dark).toBeLessThan(25);
  });

  it('a new dust pattern is baked, and the old one comes back the same', async () => {
    const frame = createFrame();
    frame.backdrop.haze = 1;
    const [first, pattern] = [await rig.shoot(frame), frame.dustPattern];
    const shootWith = (next: typeof pattern): Promise<ImageData> => {
      frame.dustPattern = next;
      return rig.shoot(frame);
    };
    expect(difference(first, await shootWith({ ...pattern, leanX: 6 })).mean).toBeGreaterThan(10);
    expect(difference(first, await shootWith(pattern)).mean).toBe(0);
  });
});

it('WebGL2 with no float targets draws the high tier in 8 bits', async () => {
  const options = { budget: { cues: 100, effects: 1000, motes: 3000 } };
  const low = await shootScene(await rigForTest('webgl2', options));

  hideFloatTargets();
  const rig = await rigForTest('webgl2', { ...options, tier: 'high' });

  expect(difference(await shootScene(rig), low).mean).toBeLessThan(0.1);
  expect(rig.renderer.stats().passes).not.toContain('bloom');
});

it(
  'with no timer and `allowsPost` off, compatibility mode draws the high tier as it does the low',
  { tags: 'long' },
  async () => {
    const options = { budget: { cues: 100, effects: 1000, motes: 3000 } };
    const low = await shootScene(await rigForTest('webgpu', options));

    hideTimestampQuery();
    const asked = vi.spyOn(GPU.prototype, 'requestAdapter');
    const rig = await rigForTest('webgpu', { ...options, tier: 'high' });
    rig.renderer.allowsPost = false;

    expect(difference(await shootScene(rig), low).mean).toBe(0);
    expect(rig.times.size).toBe(0);
    expect(asked.mock.lastCall).toMatchObject([{ featureLevel: 'compatibility' }]);
  },
);

it('a splat just out of view still lights the edge', async () => {
  const rig = await rigForTest('webgpu');
  const frame = createFrame({ bead: { life: 1, speed: 0, radius: 8 } });
  Object.assign(frame.view, { width: 64, height: 36 });
  frame.motes.margin = 0;
  frame.burst('bead', 34, 0, 1);
  expect(rgbAt(await rig.shoot(frame), 63, 18)[0]).toBeGreaterThan(80);
});

it('it draws into a caller’s texture on a caller’s device, and leaves both alive', async () => {
  const device = await deviceForTest();
  device.pushErrorScope('validation');
  const target = device.createTexture({
    size: [64, 32],
    format: 'rgba8unorm',
    usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC,
  });
  const renderer = await createRenderer({
    device,
    target,
    tier: 'medium',
    budget: { motes: undefined },
  });
  expect(renderer.budget.motes).toBe(TIERS.medium.motes);
  const frame = createFrame();
  Object.assign(frame.view, { width: 64, height: 32 });
  frame.burst('juice', -20, -8, 1).color(0x00ff00);
  renderer.render(frame);
  expect(renderer.stats()).toMatchObject({ backend: 'webgpu', width: 64, height: 32 });
  renderer.destroy();

  const buffer = device.createBuffer({
    size: 4 * 64 * 32,
    usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
  });
  const encoder = device.createCommandEncoder();
  encoder.copyTextureToBuffer({ texture: target }, { buffer, bytesPerRow: 4 * 64 }, [64, 32]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  const picture = { width: 64, height: 32, data: new Uint8Array(buffer.getMappedRange()) };
  expect(rgbAt(picture, 32 - 20, 16 - 8)[1]).toBeGreaterThan(180);
  expect(rgbAt(picture, 32 - 20, 16 + 8)[1]).toBeLessThan(60);
  expect(await device.popErrorScope()).toBeNull();
});

it('a canvas that refuses WebGPU is reported, and the device is not left behind', async () => {
  const canvas = new OffscreenCanvas(1, 1);
  canvas.getContext('2d');
  const destroy = vi.spyOn(GPUDevice.prototype, 'destroy');
  await expect(createRenderer({ backend: 'webgpu', canvas })).rejects.toThrow('no WebGPU context');
  expect(destroy).toHaveBeenCalledOnce();
});
