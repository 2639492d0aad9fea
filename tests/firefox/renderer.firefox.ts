import { expect, it, onTestFinished } from 'vitest';
import { bundle } from '../../bench/lib/bundle.ts';
import { launchFirefox } from '../../scripts/browser/firefox.ts';
import { serveSite } from '../../scripts/browser/site.ts';

it('Firefox reports finished pictures without its 100 ms wait, and plays children on both back ends', async () => {
  const [site, firefox] = [await serveSite(), await launchFirefox()];
  onTestFinished(() => firefox.close().finally(() => site.close()));
  const page = await firefox.newPage();
  await page.goto(`${site.url}licenses.txt`);
  await page.evaluate(
    `${(await bundle('src/gpu/index.ts', 'iife')).script}; window.gpu = bench; 0`,
  );

  const waits = await page.evaluate(async () => {
    const renderer = await gpu.createRenderer({
      backend: 'webgpu',
      canvas: new OffscreenCanvas(8, 8),
    });
    const frame = gpu.createFrame();
    const times = [];
    for (let i = 0; i < 15; i++) {
      while (renderer.render(frame));
      const start = performance.now();
      do await new Promise((resolve) => setTimeout(resolve, 4));
      while (!renderer.render(frame));
      times.push(performance.now() - start);
    }
    renderer.destroy();
    return times.sort((a, b) => a - b);
  });
  expect(waits[7]).toBeLessThan(50);

  for (const backend of ['webgpu', 'webgl2']) {
    const { particles, green } = await page.evaluate(async (backend) => {
      const canvas = new OffscreenCanvas(64, 36);
      const renderer = await gpu.createRenderer({ backend, canvas, tier: 'low' });
      const frame = gpu.createFrame();
      const rocket = { name: 'a', bursts: [{ count: 1 }], life: 0.5, speed: 200, direction: 0 };
      const look = { images: ['builtin:square'], radius: 200, color: '#00ff00', alpha: 1 };
      const child = { parent: { name: 'a', on: 'death', count: 2 }, life: 9, ...look };
      frame.play({ version: 1, emitters: [rocket, child] });
      frame.begin(1);
      renderer.render(frame);
      const copy = new OffscreenCanvas(64, 36).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      return {
        particles: await renderer.readParticles(),
        green: copy.getImageData(36, 18, 1, 1).data[1],
      };
    }, backend);
    expect(
      particles.map(({ x }) => Math.round(x)),
      backend,
    ).toEqual([100, 100]);
    expect(green, backend).toBe(255);
  }
});
