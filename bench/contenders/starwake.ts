import { createSparkFrame, stepSparks } from '../../src/app/benchmark/sparks.ts';
import { createRenderer, type Frame, type Renderer } from '../../src/gpu/index.ts';
import { HEIGHT, paintSprite, SPRITE, spritePlace, WIDTH } from '../workloads/scene.ts';
import { enter } from './stage.ts';

const WHOLE_ATLAS = { u0: 0, v0: 0, u1: 1, v1: 1, width: SPRITE.side, height: SPRITE.side };

function spinSprites(renderer: Renderer, frame: Frame, count: number): () => void {
  void renderer.setAtlas(paintSprite());
  const places = Array.from({ length: count }, (_, i) => spritePlace(i));
  let turn = 0;
  return () => {
    frame.begin(0);
    turn += SPRITE.spin;
    for (let i = 0; i < count; i++) {
      const { x, y } = places[i]!;
      frame.world.image(WHOLE_ATLAS, x - WIDTH / 2, y - HEIGHT / 2).turned(i + turn);
    }
  };
}

enter(async (canvas, { scene, count, backend = 'webgpu', pool = count }) => {
  const budget = { cues: 1, effects: 1, motes: pool };
  const renderer = await createRenderer({ backend, canvas, tier: 'high', budget });
  const frame = createSparkFrame();
  const fill =
    scene === 'sprites' ? spinSprites(renderer, frame, count) : () => stepSparks(frame, count);
  const draw = (): void => {
    fill();
    if (!renderer.render(frame)) throw new Error('A frame was skipped.');
  };

  draw();
  const { particles, resources, droppedRecords } = renderer.stats();
  const light = resources.find(({ name }) => name === 'sums' || name === 'light');
  if (light && (light.width !== WIDTH || light.height !== HEIGHT))
    throw new Error(`The splat buffer is ${light.width}×${light.height}.`);
  if ((scene === 'sparks' && particles.live !== count) || droppedRecords > 0)
    throw new Error(`Not all of the ${count} ${scene} were drawn.`);
  return draw;
});
