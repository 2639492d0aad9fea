// Starwake, playing the same config as Pixi's emitter.

import { createFrame, createRenderer } from '../../src/gpu/index.ts';
import { fromPixiEmitter } from '../../src/stage/index.ts';
import { paintChip, TEXTURED, texturedConfig } from '../workloads/textured.ts';
import { enter } from './stage.ts';

enter(async (canvas, { count, backend = 'webgpu' }) => {
  const budget = { cues: 1, effects: 1, motes: 0 };
  const renderer = await createRenderer({ backend, canvas, tier: 'high', budget });
  const frame = createFrame();
  frame.hiddenParts.add('backdrop').add('post');
  frame.images.set(TEXTURED.image, paintChip());
  frame.play(fromPixiEmitter(texturedConfig(count)), 0, 0);
  const draw = (seconds: number): void => {
    frame.begin(seconds);
    if (!renderer.render(frame)) throw new Error('A frame was skipped.');
  };

  draw(TEXTURED.warmUp);
  const { length } = await renderer.readParticles();
  if (Math.abs(length / count - 1) > 0.05) throw new Error(`${length} of ${count} are alive.`);
  return () => draw(TEXTURED.step);
});
