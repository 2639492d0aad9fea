import { Application, Graphics } from 'pixi.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { page } from 'vitest/browser';
import { diagGetPerfSnapshot } from '../../src/engine/diag/index.ts';
import type { Effect, EffectEmitter } from '../../src/stage/index.ts';
import { BACKENDS } from '../support/backends.ts';
import { rgbAt } from '../support/pixels.ts';
import { boxForTest, stageForTest } from '../support/stage.ts';

const patch = (look: Partial<EffectEmitter>): Effect => ({
  version: 1,
  emitters: [
    { bursts: [{ count: 1 }], life: 9, alpha: 1, radius: 10, images: ['builtin:square'], ...look },
  ],
});

/** What the browser shows of a 160×90 box, as the colour at a point from its middle. */
async function photograph(element: HTMLElement): Promise<(x: number, y: number) => number[]> {
  const base64 = await page.screenshot({ element, save: false });
  const bitmap = await createImageBitmap(
    await (await fetch(`data:image/png;base64,${base64}`)).blob(),
  );
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.drawImage(bitmap, 0, 0);
  const picture = context.getImageData(0, 0, width, height);
  return (x, y) => rgbAt(picture, (0.5 + x / 160) * width, (0.5 + y / 90) * height);
}

const near = (...rgb: number[]) => rgb.map((level) => expect.closeTo(level, -0.7));

describe.each(BACKENDS)('on %s', (backend) => {
  it('a transparent stage is right over a white page and over a PixiJS scene, which keeps its presses', async () => {
    const element = boxForTest();
    element.style.background = '#fff';
    const { stage } = await stageForTest({ backend, transparent: true }, element);
    stage.play(patch({ color: '#000000', alpha: 0.5 }), -50, 0);
    stage.play(patch({ color: '#c8b48a' }), 0, 0);
    stage.play(patch({ color: '#ff0000', blend: 'add' }), 50, 0);
    await stage.step(1 / 60);
    let at = await photograph(element);
    expect([at(-50, 0), at(0, 0), at(50, 0), at(0, 30)]).toEqual([
      near(127, 127, 127),
      near(200, 180, 138),
      near(255, 0, 0),
      near(255, 255, 255),
    ]);

    const pixi = new Application();
    await pixi.init({ width: 160, height: 90, background: 0x0000c8, autoStart: false });
    onTestFinished(() => pixi.destroy(true));
    pixi.stage.addChild(new Graphics().rect(0, 0, 60, 90).fill(0x00c800));
    element.append(pixi.canvas);
    pixi.render();
    await stage.step(1 / 60);
    at = await photograph(element);
    expect([at(-50, 0), at(0, 0), at(-50, 30), at(0, 30)]).toEqual([
      near(0, 100, 0),
      near(200, 180, 138),
      near(0, 200, 0),
      near(0, 0, 200),
    ]);
    const { x, y } = element.getBoundingClientRect();
    expect(document.elementFromPoint(x + 80, y + 45)).toBe(pixi.canvas);
  });

  it('the profiler counts each effect, switches it off, and times its passes on the GPU', async () => {
    const { stage } = await stageForTest({ backend, transparent: true });
    await stage.showProfiler('expanded');
    const rocket = { name: 'rocket', rate: 100, life: 0.5, images: ['builtin:disc'] };
    const stars = { parent: { name: 'rocket', on: 'death', count: 2 }, life: 0.5 } as const;
    stage.play({ version: 1, name: '<b>show', emitters: [rocket, stars] });
    const timedPasses = async (): Promise<string[]> => {
      await stage.step(0.25);
      return Object.keys(diagGetPerfSnapshot().gpu.passes);
    };
    for (let i = 0; i < 5; i++) await timedPasses();
    await expect
      .poll(timedPasses, { timeout: 60_000 })
      .toEqual(expect.arrayContaining(['emit', 'children', 'quads', 'present']));
    await stage.showProfiler('expanded');
    const report = (): string => document.querySelector('.diag canvas')!.textContent;
    expect(Number(/^Effects .*<b>show (\d+) \//m.exec(report())![1])).toBeCloseTo(150, -1.5);

    document.querySelector<HTMLElement>('[aria-label=Effects] button')!.click();
    expect(report()).toContain('Switched off: post, <b>show');
    for (let i = 0; i < 5; i++) await stage.step(0.25);
    expect(await stage.renderer.readParticles()).toEqual([]);
  });
});
