import { afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { initDeviceCapabilities } from '../../src/engine/platform/device-caps.ts';
import { createStage } from '../../src/stage/index.ts';
import { BACKENDS } from '../support/backends.ts';
import { rgbAt } from '../support/pixels.ts';
import { until } from '../support/rig.ts';
import { boxForTest, litBox, loseGpu, shoot, stageForTest } from '../support/stage.ts';
import { watchLeaks } from './leaks.ts';

// The probe is the page's, runs once, and goes on following the battery.
beforeAll(() => initDeviceCapabilities());
afterEach(() => vi.restoreAllMocks());

const overlayText = (): string => document.querySelector('.diag')?.textContent ?? '';

describe.each(BACKENDS)('on %s', (backend) => {
  it('draws in CSS pixels from the middle, round in any shape, until the camera moves', async () => {
    const { stage, element } = await stageForTest({ backend });
    expect(stage.renderer.backend).toBe(backend);
    stage.onFrame(() => stage.frame.world.ring(20 - stage.camera.x, 10, 12, 2));
    const expectRing = async (x: number, y: number, across: number): Promise<void> => {
      const box = litBox(await shoot(stage));
      expect(box.x).toBeCloseTo(x, -0.3);
      expect(box.y).toBeCloseTo(y, -0.3);
      expect(Math.abs(box.width - across)).toBeLessThan(3);
      expect(Math.abs(box.width - box.height)).toBeLessThan(1.5);
    };
    await expectRing(20, 10, 26);
    element.style.cssText += 'width:80px;height:200px';
    await expectRing(20, 10, 26);
    expect(stage.size).toEqual({ width: 80, height: 200, scale: 1 });
    Object.assign(stage.camera, { x: 20, zoom: 2 });
    await expectRing(0, 20, 52);
  });

  it('moves particles in the very frame that moves the camera', async () => {
    const { stage } = await stageForTest({ backend, kinds: { still: { life: 2, speed: 0 } } });
    stage.frame.burst('still', 10, 0, 1);
    await stage.step(1 / 60);
    stage.onFrame(() => (stage.camera.x += 30));
    await stage.step(1 / 60);
    const [particle] = await stage.renderer.readParticles();
    expect(particle!.x).toBeCloseTo(-20, 1);
  });

  it('by hand, runs nothing but the steps, in turn, and each has finished when it resolves', async () => {
    const { stage } = await stageForTest({ backend });
    const requests = vi.spyOn(window, 'requestAnimationFrame');
    const seen: number[] = [];
    const stop = stage.onFrame((dt) => seen.push(dt));
    const steps = [0.1, 0, 0.02, 0.2].map((dt) => stage.step(dt).then(() => stage.finished));
    expect(await Promise.all(steps)).toEqual([1, 2, 3, 4]);
    stop();
    await stage.step(0.1);
    expect(seen).toEqual([0.1, 0, 0.02, 0.2]);
    expect(stage.frame.time).toBeCloseTo(0.42);
    expect(stage.renderer.stats()).toMatchObject({ finished: 5, skipped: 0 });
    expect(requests).not.toHaveBeenCalled();
    await expect(stage.step(NaN)).rejects.toThrow('step() takes seconds');
  });

  it('draws again after a lost GPU, with its atlas; lost twice, on WebGL2', async () => {
    const onLoss = vi.fn();
    const { stage, element, errors } = await stageForTest({ backend, onLoss });
    await stage.setAtlas(new ImageData(new Uint8ClampedArray([0, 200, 0, 255]), 1));
    const region = { u0: 0, v0: 0, u1: 1, v1: 1, width: 20, height: 20 };
    stage.onFrame(() => stage.frame.world.image(region, 0, 0));
    for (const expected of [backend, 'webgl2']) {
      await stage.step(0);
      await loseGpu(stage, element);
      expect(rgbAt(await shoot(stage), 80, 45)).toEqual([0, 200, 0]);
      expect([stage.renderer.backend, element.children.length]).toEqual([expected, 1]);
    }
    expect(onLoss).toHaveBeenCalledTimes(2);
    expect(errors.splice(0).map(([source]) => source)).toEqual(['GPU lost', 'GPU lost']);
  });

  it('leaves nothing behind, mounted and destroyed twice with its profiler open', async () => {
    const element = boxForTest();
    const page = (): unknown[] => [document.body.outerHTML, document.adoptedStyleSheets.length];
    const before = page();
    const listLeaks = watchLeaks();
    for (let round = 0; round < 2; round++) {
      const stage = await createStage(element, { backend });
      await stage.showProfiler('expanded');
      await until(() => stage.finished > 1);
      expect(await listLeaks()).toEqual(expect.arrayContaining([backend, 'animation frame']));
      stage.destroy();
      stage.destroy();
      expect(await listLeaks()).toEqual([]);
      expect(page()).toEqual(before);
      await expect(stage.step(0)).rejects.toThrow('destroyed');
    }
  });
});

it('changes back end and tier while it runs, and leaves nothing if destroyed on the way', async () => {
  const listLeaks = watchLeaks();
  const { stage, element } = await stageForTest({ backend: 'webgl2', manual: false });
  const { frame } = stage;
  await expect(stage.step(0)).rejects.toThrow('manual: true');
  await stage.configure({ backend: 'webgpu', tier: 'medium' });
  expect(stage.renderer).toMatchObject({ backend: 'webgpu', tier: 'medium' });
  const { finished, renderer } = stage;
  await until(() => stage.finished > finished);
  expect(renderer.stats().passes).not.toContain('bloom');
  await stage.configure({ frameCap: 30, manual: true, lowPower: true });
  await stage.step(0);
  expect([stage.frame === frame, stage.renderer === renderer]).toEqual([true, true]);

  const changing = stage.configure({ tier: 'low' });
  await until(() => !stage.isDrawing);
  stage.destroy();
  await expect(changing).rejects.toThrow('destroyed');
  expect([element.children.length, await listLeaks()]).toEqual([0, []]);
});

it('goes on past a callback that throws, and names what it is given wrongly', async () => {
  const { stage, element, errors } = await stageForTest();
  const later = vi.fn();
  stage.onFrame(() => JSON.parse('{'), 'rules');
  stage.onFrame(later);
  await stage.step(0);
  expect([later.mock.calls.length, stage.finished]).toEqual([1, 1]);
  expect(errors.splice(0)).toEqual([['rules', expect.any(SyntaxError)]]);

  await expect(createStage(null!)).rejects.toThrow('takes the element');
  await expect(createStage(document.createElement('canvas'))).rejects.toThrow('takes the element');
  await expect(createStage(element, { tier: 'ultra' as 'low' })).rejects.toThrow(/tier.*"ultra"/);
  await expect(stage.configure({ frameCap: -1 })).rejects.toThrow('frameCap is a number above 0');
  expect(element.children.length).toBe(1);
});

it('two stages share a page: each has its pointer, and F3 profiles the one under it', async () => {
  const first = await stageForTest({ backend: 'webgl2' });
  const second = await stageForTest({ backend: 'webgpu' });
  Object.assign(second.stage.camera, { x: 100, zoom: 2 });
  await userEvent.hover(second.element, { position: { x: 20, y: 65 } });
  const { x, y, isInside } = second.stage.pointer;
  expect([x, y]).toEqual([expect.closeTo(70, -0.3), expect.closeTo(10, -0.3)]);
  expect([isInside, first.stage.pointer.isInside]).toEqual([true, false]);

  const pressF3 = () => window.dispatchEvent(new KeyboardEvent('keydown', { key: 'F3' }));
  pressF3();
  await until(() => overlayText().includes('webgpu · low tier'));
  await first.stage.showProfiler('expanded');
  expect(overlayText()).toContain('webgl2 · low tier');
  expect(document.querySelectorAll('.diag').length).toBe(1);
  second.stage.destroy();
  await first.stage.step(0);
  expect(first.stage.finished).toBe(1);
  // The overlay is redrawn only a few times a second.
  const afterStep = () => first.stage.step(0.1).then(overlayText);
  await expect.poll(afterStep, { timeout: 30_000 }).toContain('render');
});

it('covers the window when it is given the body', async () => {
  const stage = await createStage(document.body, { manual: true, backend: 'webgl2' });
  onTestFinished(() => stage.destroy());
  expect(stage.size).toMatchObject({ width: innerWidth, height: innerHeight });
});
