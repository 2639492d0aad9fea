// Plays a text in particles, with no DOM, and posts the picture back.

import { createFrame, createRenderer } from '../../src/gpu/index.ts';

async function draw(backend) {
  const canvas = new OffscreenCanvas(64, 36);
  const renderer = await createRenderer({ backend, canvas, tier: 'low' });
  const frame = createFrame();
  Object.assign(frame.view, { width: 64, height: 36 });
  const shape = { type: 'text', text: 'Hi', font: 'bold 24px sans-serif' } as const;
  const images = ['builtin:square'];
  frame.play({
    version: 1,
    emitters: [{ shape, images, radius: 0.6, life: 1, bursts: [{ count: 'pixels' }] }],
  });
  renderer.render(frame);
  const copy = new OffscreenCanvas(64, 36).getContext('2d')!;
  copy.drawImage(canvas, 0, 0);
  postMessage({ backend: renderer.backend, picture: copy.getImageData(0, 0, 64, 36) });
}

addEventListener('message', ({ data }) => draw(data).catch(reportError));
