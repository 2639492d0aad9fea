import type { Effect } from '../../gpu/index.ts';
import { SPRAY } from './materials.ts';

export const fountain: Effect = {
  version: 1,
  name: 'fountain',
  emitters: [
    {
      ...SPRAY,
      name: 'jet',
      rate: 2500,
      life: [1.4, 1.55],
      speed: [540, 640],
      direction: [-97, -83],
      streak: 0.015,
      alpha: 0.6,
      collision: 'bounce',
      bounce: 0.2,
    },
  ],
};

export const bubbles: Effect = {
  version: 1,
  name: 'bubbles',
  emitters: [
    {
      name: 'bubble',
      rate: 14,
      life: [2, 4],
      speed: [50, 110],
      direction: [-125, -55],
      curl: { strength: 30, size: 120 },
      images: ['builtin:bubble'],
      radius: 28,
      sizeRange: [0.3, 1],
      size: [0.2, 0.9, 1, 1, 1, 1],
      palette: ['#80d8ff', '#c0a0ff', '#80ffd8'],
      alpha: 1,
    },
    {
      ...SPRAY,
      parent: { name: 'bubble', on: 'death', count: 14 },
      shape: { type: 'ring', radius: 16 },
      outward: true,
      life: 0.3,
      speed: [40, 100],
    },
  ],
};
