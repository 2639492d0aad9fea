import type { BackendName } from '../../src/gpu/index.ts';
import { createStage, fromPixiEmitter } from '../../src/stage/index.ts';
import { paintSquare } from '../workloads/scene.ts';
import { BACKGROUND } from './measure.ts';
import { placesOf, type Side } from './side.ts';

/** Starwake, used as its manual says. */
export async function openOurs(backend: BackendName, size: number): Promise<Side> {
  const element = document.body.appendChild(document.createElement('div'));
  element.style.cssText = `width: ${size}px; height: ${size}px; visibility: hidden`;
  const stage = await createStage(element, {
    backend,
    tier: 'medium',
    manual: true,
    pixelRatio: 1,
  });
  if (stage.renderer.stats().backend !== backend) throw new Error(stage.reason);
  const { frame } = stage;
  const grey = paintSquare(4, () => [BACKGROUND, BACKGROUND, BACKGROUND, 255]);
  stage.onFrame(() => frame.stars.image(frame.images.get('background'), 0, 0));
  return {
    load: (urls) => stage.load(urls),
    start({ config, images }, view, across) {
      const effect = fromPixiEmitter(config, { images });
      stage.clear();
      stage.camera.zoom = size / (view.side * across);
      frame.images.set('background', grey, { density: (2 * stage.camera.zoom) / size });
      for (const { x, y } of placesOf(view, across)) stage.play(effect, x, y);
    },
    async draw(seconds, paper) {
      const stop = stage.afterFrame(() => paper.drawImage(element.querySelector('canvas')!, 0, 0));
      await stage.step(seconds).finally(stop);
      return (await stage.renderer.readParticles()).length;
    },
  };
}
