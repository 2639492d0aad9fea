// The JavaScript of many plays, and the frame of each feature, on a manual stage.

import type { BackendName, EffectEmitter } from '../../src/gpu/index.ts';
import type { Stage } from '../../src/stage/index.ts';
import { openStage } from './hidden-stage.ts';
import { HEIGHT, WIDTH } from './scene.ts';

const STEP = 1 / 60;
const FIELD: EffectEmitter = {
  life: [1, 2],
  prewarm: 2,
  speed: [20, 100],
  shape: { type: 'box', width: WIDTH, height: HEIGHT },
};

/** What each feature adds to a field of dots. */
const FEATURES = {
  dots: {},
  curves: { color: ['#ffffff', '#ff8000', '#400000'], size: [0.5, 1], speedOverLife: [1, 0] },
  curl: { curl: { strength: 60 } },
  'collision, 16 obstacles': { collision: 'bounce', gravity: [0, 200] },
  images: { images: ['builtin:star'], radius: 2, spin: 90 },
} satisfies Record<string, Partial<EffectEmitter>>;

export type Feature = keyof typeof FEATURES | 'children';

declare global {
  interface Window {
    emitters: typeof emitters;
  }
}

/** The ms of each frame, until it returns to its caller and until the GPU is done. */
async function time(stage: Stage, frames: number): Promise<{ script: number[]; frame: number[] }> {
  const times = { script: [] as number[], frame: [] as number[] };
  let start = 0;
  stage.afterFrame(() => times.script.push(performance.now() - start));
  while (times.frame.length < frames) {
    start = performance.now();
    await stage.step(STEP);
    times.frame.push(performance.now() - start);
  }
  return times;
}

const emitters = {
  /** Moving plays of `kinds` different effects, each of which emits in every frame. */
  async plays(backend: BackendName, count: number, kinds: number, frames: number) {
    const stage = await openStage(backend);
    const plays = Array.from({ length: count }, (_, i) => {
      const emitter = { rate: 60, life: 0.1, speed: 50 + (i % kinds), images: ['builtin:disc'] };
      return stage.play({ version: 1, emitters: [{ ...emitter, radius: 1 }] }, i - 500, i % 300);
    });
    stage.onFrame((dt) => plays.forEach((play) => (play.y -= 20 * dt)));
    const { script } = await time(stage, frames);
    const live = (await stage.renderer!.readParticles()).length;
    stage.destroy();
    return { ms: script.slice(frames / 2), live };
  },

  async feature(backend: BackendName, feature: Feature, count: number, frames: number) {
    const stage = await openStage(backend);
    const rate = count / 1.5;
    const child: EffectEmitter = {
      parent: { name: 'a', on: 'death', count: 9 },
      life: 1.5,
      speed: 50,
    };
    stage.play({
      version: 1,
      emitters:
        feature === 'children'
          ? [{ ...FIELD, name: 'a', rate: rate / 10, prewarm: 4 }, child]
          : [{ ...FIELD, ...FEATURES[feature], rate }],
    });
    stage.onFrame(() => {
      for (let i = 0; i < 16; i++) stage.frame.obstacles.circle(80 * i - 600, 200, 30);
    });
    const { frame } = await time(stage, frames + 2);
    const live = (await stage.renderer!.readParticles()).length;
    stage.destroy();
    return { ms: frame.slice(2), live };
  },
};

window.emitters = emitters;
