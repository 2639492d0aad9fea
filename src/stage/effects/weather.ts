import type { Effect } from '../../gpu/index.ts';
import { GLOW, SPRAY } from './materials.ts';

export const rain: Effect = {
  version: 1,
  name: 'rain',
  emitters: [
    {
      ...SPRAY,
      name: 'drop',
      rate: 500,
      prewarm: 1,
      life: [0.48, 0.62],
      shape: { type: 'line', from: [-700, -340], to: [600, -340] },
      speed: 1050,
      direction: 81,
      gravity: [0, 0],
      radius: 0.8,
      streak: 0.035,
      alpha: 0.55,
      collision: 'die',
    },
    {
      ...SPRAY,
      parent: { name: 'drop', on: 'death', count: 4 },
      life: [0.15, 0.35],
      speed: [50, 150],
      direction: [-150, -30],
    },
    {
      parent: { name: 'drop', on: 'death', count: 1 },
      life: 0.45,
      images: ['builtin:ring'],
      radius: 5,
      stretch: 4,
      size: [0.1, 0.7, 1],
      color: '#80b0e0',
    },
  ],
};

export const snow: Effect = {
  version: 1,
  name: 'snow',
  emitters: [
    {
      rate: 60,
      prewarm: 10,
      life: 10,
      shape: { type: 'line', from: [-700, -330], to: [600, -330] },
      speed: [60, 90],
      direction: [75, 90],
      curl: { strength: 14, size: 140 },
      images: ['builtin:dot', 'builtin:dot', 'builtin:flake'],
      radius: 6,
      sizeRange: [0.2, 1],
      spin: [-60, 60],
      palette: ['#ffffff', '#c8dcf8'],
      alpha: [1, 1, 1, 1, 1, 0],
    },
  ],
};

export const petals: Effect = {
  version: 1,
  name: 'petals',
  emitters: [
    {
      rate: 30,
      prewarm: 9,
      life: 9,
      shape: { type: 'line', from: [-1100, -330], to: [500, -330] },
      speed: [90, 140],
      direction: [45, 65],
      curl: { strength: 40, size: 220 },
      images: ['builtin:petal'],
      radius: 12,
      sizeRange: [0.5, 1.1],
      rotation: [0, 360],
      spin: [-120, 120],
      tumble: [90, 260],
      palette: ['#ffd3e0', '#ffb0c8', '#f888ac'],
      alpha: [1, 1, 1, 1, 1, 0],
    },
  ],
};

export const aurora: Effect = {
  version: 1,
  name: 'aurora',
  emitters: [
    {
      ...GLOW,
      rate: 100,
      prewarm: 5,
      life: [3, 5],
      shape: { type: 'line', from: [-500, 0], to: [500, -100] },
      curl: { strength: 25, size: 200 },
      rotation: -90,
      radius: 16,
      stretch: 9,
      color: '#20ff90',
      alpha: [0, 0.3, 0],
    },
  ],
};
