// @pixi/particle-emitter at its best: on Pixi 7's ParticleContainer.

import { Emitter } from '@pixi/particle-emitter';
import { ALPHA_MODES, ParticleContainer, Renderer, Texture } from 'pixi7';
import { enter } from '../contenders/stage.ts';
import { HEIGHT, WIDTH } from '../workloads/scene.ts';
import { paintChip, TEXTURED, texturedConfig } from '../workloads/textured.ts';

enter(async (view, { count }) => {
  const context = view.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    stencil: true,
  });
  const renderer = new Renderer({ view, context, width: WIDTH, height: HEIGHT });
  const chip = await createImageBitmap(paintChip(), { premultiplyAlpha: 'premultiply' });
  Texture.addToCache(Texture.from(chip, { alphaMode: ALPHA_MODES.PMA }), TEXTURED.image);
  const changing = { position: true, rotation: true, scale: true, tint: true };
  const container = new ParticleContainer(2 * count, changing);
  container.position.set(WIDTH / 2, HEIGHT / 2);
  const emitter = new Emitter(container, texturedConfig(count));
  emitter.update(TEXTURED.warmUp);
  return () => {
    emitter.update(TEXTURED.step);
    renderer.render(container);
  };
});
