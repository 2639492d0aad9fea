// The textured particles: one config of @pixi/particle-emitter, which Starwake converts.

import { behavior, list } from '../pixi/cases.ts';
import { HEIGHT, squarePixels, WIDTH } from './scene.ts';

const LIFETIME = { min: 1, max: 2 };
const SIDE = 16;

/** The image's name, a frame's seconds, and the seconds after which the count is steady. */
export const TEXTURED = { image: 'chip', step: 1 / 60, warmUp: LIFETIME.max };

/** A soft disc, shaded from side to side. */
export const CHIP = squarePixels(SIDE, (x, y) => [
  255,
  215 + 40 * x,
  255,
  510 * (1 - x * x - y * y),
]);

/** The same, as the peers take it. */
export const paintChip = (): ImageData => new ImageData(CHIP.data, SIDE);

/** About `count` images of 2 to 5 px, over a view whose middle is the origin. */
export function texturedConfig(count: number): object {
  const view = { x: -WIDTH / 2, y: -HEIGHT / 2, w: WIDTH, h: HEIGHT };
  return {
    lifetime: LIFETIME,
    frequency: (LIFETIME.min + LIFETIME.max) / 2 / count,
    maxParticles: 3 * count,
    behaviors: [
      behavior('alpha', { alpha: list([0.3, 1, 0.1]) }),
      behavior('scale', { scale: list([2 / SIDE, 5 / SIDE]) }),
      behavior('color', { color: list(['ffe080', 'ff6030', '4060ff']) }),
      behavior('moveSpeed', { speed: list([60, 20]), minMult: 0.5 }),
      behavior('rotation', { minStart: 0, maxStart: 360, minSpeed: -180, maxSpeed: 180, accel: 0 }),
      behavior('textureSingle', { texture: TEXTURED.image }),
      behavior('spawnShape', { type: 'rect', data: view }),
    ],
  };
}
