// What is drawn on Dawn: our sparks, our worst burst, images, a fluid and lights.

import {
  createSparkFrame,
  SPARK,
  SPARK_COLOR,
  stepSparks,
} from '../../src/app/benchmark/sparks.ts';
import {
  createFluid,
  createLights,
  createRenderer,
  type Frame,
  type FrameTimes,
  type ParticleBudget,
} from '../../src/gpu/index.ts';
import { fromPixiEmitter } from '../../src/stage/pixi/index.ts';
import { CHIP, TEXTURED, texturedConfig } from '../workloads/textured.ts';

/** The most particles that are asked of one play, whose slots are limited. */
const MOST_PLAYED = 1_000_000;

/** Something that draws into a target, frame after frame. */
export interface Subject {
  /** It may be fewer than was asked for, at the device's limit. */
  count: number;
  draw(): void;
  /** How many are alive, where that could be fewer. */
  live?(): number;
  /** The GPU's own times of the frames so far, where there are any. */
  times: FrameTimes[];
  destroy(): void;
}

/** Makes a subject of `count` particles. */
export type Open = (device: GPUDevice, target: GPUTexture, count: number) => Promise<Subject>;

/** `range` is the budget that holds the particles, unless a play does. `prepare` returns what fills each picture. */
function starwake(
  range: keyof ParticleBudget | undefined,
  prepare: (frame: Frame<'spark'>, count: number) => () => void,
): Open {
  return async (device, target, wanted) => {
    const times: FrameTimes[] = [];
    const renderer = await createRenderer({
      device,
      target,
      tier: 'high',
      budget: { cues: 1, effects: 1, motes: 0, ...(range && { [range]: wanted }) },
      observer: { timed: (_, frameTimes) => times.push(frameTimes) },
    });
    renderer.timesEveryPass = true;
    const count = range ? renderer.budget[range] : Math.min(wanted, MOST_PLAYED);
    const frame = createSparkFrame();
    const fill = prepare(frame, count);
    const draw = (): void => {
      fill();
      if (!renderer.render(frame)) throw new Error('A frame was skipped.');
    };
    const live = (): number => renderer.stats().particles.live;
    return { count, times, draw, live, destroy: () => renderer.destroy() };
  };
}

/** The benchmark's sparks. */
export const openSparks = starwake('motes', (frame, count) => () => stepSparks(frame, count));

/** Every particle is born anew in one pixel each frame, so all the atomics contend for three words. */
export const openBurst = starwake('effects', (frame, count) => () => {
  stepSparks(frame, 0);
  frame.burst('spark', 0, 0, count).color(SPARK_COLOR);
});

/** The `textured` row's images, as one play. */
export const openTextured = starwake(undefined, (frame, count) => {
  frame.images.set(TEXTURED.image, CHIP);
  frame.play(fromPixiEmitter(texturedConfig(count)), 0, 0);
  return () => frame.begin(frame.time === 0 ? TEXTURED.warmUp : TEXTURED.step);
});

function addRocks({ obstacles }: Frame): void {
  for (let i = 0; i < 16; i++) obstacles.circle(80 * i - 600, 250 * Math.sin(2.4 * i), 24);
}

/** The sparks ride a stream between rocks. The pictures are far enough apart for it to step in each. */
export const openFluid = starwake('motes', (frame, count) => {
  const fluid = frame.use(createFluid());
  fluid.current.x = 120;
  frame.setKind('spark', { ...SPARK, ride: 1 });
  frame.motes.count = count;
  return () => {
    frame.begin(1 / 30);
    addRocks(frame);
  };
});

/** The sparks under eight lights, in the shadows of rocks. */
export const openLight = starwake('motes', (frame, count) => {
  const lights = frame.use(createLights());
  return () => {
    stepSparks(frame, count);
    addRocks(frame);
    for (let i = 0; i < 8; i++) lights.add(150 * i - 525, i % 2 ? 150 : -150, 400);
  };
});
