import type { Effect } from '../../gpu/index.ts';
import { HAZE, RIPPLE, SPLASH, SPRAY } from './materials.ts';

export const fountain: Effect = {
  version: 1,
  name: 'fountain',
  emitters: [
    { ...RIPPLE, rate: 1.6, life: 2.8, radius: 60, stretch: 5, sizeRange: 1, alpha: [0.6, 0.3, 0] },
    { ...RIPPLE, parent: { name: 'arc', on: 'death', count: 1 }, chance: 0.015, radius: 11 },
    { ...HAZE, rate: 12, life: 2, speed: 45, direction: [-180, 0], radius: 70, color: '#305070' },
    {
      ...SPRAY,
      name: 'jet',
      rate: 2400,
      life: [1.42, 1.52],
      speed: [550, 665],
      direction: [-93.5, -86.5],
      curl: { strength: 9, size: 40, pace: 2 },
      streak: 0.014,
      alpha: [0.8, 0.6, 0.3],
    },
    {
      ...SPRAY,
      name: 'arc',
      rate: 2800,
      group: 6,
      fan: 10,
      life: [1.14, 1.18],
      speed: [485, 500],
      direction: [-115.7, -114.3],
      streak: 0.014,
      alpha: [0.7, 0.5],
    },
    { ...SPLASH, parent: { name: 'arc', on: 'death', count: 1 } },
  ],
};

export const bubbles: Effect = {
  version: 1,
  name: 'bubbles',
  emitters: [
    {
      name: 'bubble',
      rate: 10,
      life: [1.8, 4],
      speed: [80, 380],
      direction: [-175, -5],
      drag: 1,
      gravity: [0, -25],
      curl: { strength: 25, size: 120 },
      images: ['builtin:bubble'],
      radius: 38,
      sizeRange: [0.3, 1],
      size: [0.1, 0.8, 1, 0.95, 1, 0.95, 1, 1.05],
      palette: ['#70d0ff', '#c8a0ff', '#70f0d8', '#ff9ee0'],
      brightness: 1.2,
      alpha: 1,
    },
    {
      ...SPRAY,
      parent: { name: 'bubble', on: 'death', count: 22 },
      inheritColor: true,
      shape: { type: 'ring', radius: 20 },
      outward: true,
      life: 0.28,
      speed: [60, 130],
      radius: 1.8,
    },
  ],
};
