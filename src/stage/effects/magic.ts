import type { Effect } from '../../gpu/index.ts';
import { GLINT, GLOW, SPARK } from './materials.ts';

export const magic: Effect = {
  version: 1,
  name: 'magic',
  emitters: [
    { ...GLOW, bursts: [{ count: 2 }], life: 0.6, radius: 200, color: '#8040ff' },
    {
      ...GLINT,
      bursts: [{ count: 80 }],
      life: [0.8, 1.8],
      speed: [60, 700],
      drag: 3.5,
      radius: 22,
      palette: ['#ff70e0', '#60c8ff', '#ffd060'],
    },
  ],
};

export const portal: Effect = {
  version: 1,
  name: 'portal',
  emitters: [
    {
      ...SPARK,
      rate: 5000,
      life: [0.1, 0.6],
      shape: { type: 'ring', radius: 150, width: 6 },
      outward: true,
      direction: [80, 95],
      speed: [100, 400],
      brightness: 2,
    },
  ],
};

export const trail: Effect = {
  version: 1,
  name: 'trail',
  emitters: [
    {
      ...GLOW,
      perDistance: 0.5,
      life: 0.6,
      radius: 22,
      size: [1, 0],
      color: ['#40d0ff', '#8050ff', '#ff40a0'],
    },
    { ...GLINT, rate: 10, perDistance: 0.1, life: [0.5, 1.2], speed: [10, 60], radius: 14 },
  ],
};

export const fireflies: Effect = {
  version: 1,
  name: 'fireflies',
  emitters: [
    {
      ...GLOW,
      rate: 14,
      prewarm: 7,
      life: [4, 7],
      shape: { type: 'box', width: 800, height: 520 },
      curl: { strength: 30, size: 110 },
      radius: 16,
      color: '#b0f030',
      brightness: 2,
      alpha: [0, 1, 0.1, 0.9, 1, 0.1, 0.8, 0],
    },
  ],
};

export const silk: Effect = {
  version: 1,
  name: 'silk',
  emitters: [
    {
      rate: 12_000,
      prewarm: 4,
      life: 4,
      shape: { type: 'ring', radius: 40 },
      outward: true,
      speed: 50,
      curl: { strength: 40, size: 130 },
      radius: 1,
      color: ['#30e0ff', '#4060ff', '#e040c0', '#ff8040'],
      brightness: 0.5,
    },
  ],
};
