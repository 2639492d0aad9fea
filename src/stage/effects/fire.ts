import type { Effect } from '../../gpu/index.ts';
import { CLOUD, GLOW, SPARK } from './materials.ts';

export const campfire: Effect = {
  version: 1,
  name: 'campfire',
  emitters: [
    { ...GLOW, rate: 9, life: 0.6, radius: 190, color: '#ff5a10', alpha: [0, 0.25, 0] },
    {
      ...CLOUD,
      rate: 22,
      life: [2.4, 3.4],
      offset: [0, -60],
      speed: [60, 85],
      direction: [-98, -82],
      curl: { strength: 20, size: 90 },
      radius: 70,
      size: [0.3, 0.7, 1, 1.3],
      color: ['#7a3410', '#3a3230', '#38383c', '#44444a'],
      alpha: [0, 0.6, 0.45, 0.2, 0],
    },
    {
      ...CLOUD,
      blend: 'add',
      rate: 220,
      life: [0.5, 1],
      shape: { type: 'box', width: 56, height: 8 },
      gravity: [0, -300],
      curl: { strength: 30, size: 45, pace: 2 },
      radius: 24,
      size: [0.8, 1, 0.7, 0.2],
      color: ['#ffb040', '#ff7014', '#e03808', '#801000'],
      alpha: [0, 0.5, 0.5, 0.4, 0],
    },
    { ...SPARK, rate: 20, life: [1, 2.5], speed: 40, gravity: [0, -110], curl: { strength: 60 } },
  ],
};

export const explosion: Effect = {
  version: 1,
  name: 'explosion',
  emitters: [
    { ...GLOW, bursts: [{ count: 2 }], life: 0.35, radius: 320, color: '#ff9040', fade: 2 },
    {
      ...CLOUD,
      bursts: [{ count: 70 }],
      life: [1.2, 2.2],
      speed: [100, 620],
      drag: 5,
      gravity: [0, -130],
      radius: 60,
      size: [0.5, 1, 1.15, 1.3],
      color: ['#ff8020', '#54301c', '#38363a', '#38363a', '#38363a'],
      alpha: [0.8, 0.8, 0.4, 0],
    },
    {
      ...CLOUD,
      blend: 'add',
      bursts: [{ count: 60 }],
      life: [0.3, 0.8],
      speed: [0, 600],
      drag: 6,
      radius: 48,
      color: ['#ffd070', '#ff7018', '#a01800'],
    },
    { ...SPARK, bursts: [{ count: 400 }], life: [0.3, 1.3], speed: [100, 1100], drag: 3 },
  ],
};

export const welding: Effect = {
  version: 1,
  name: 'welding',
  emitters: [
    { ...GLOW, rate: 30, life: 0.1, radius: 110, sizeRange: [0.3, 1], color: '#4080ff' },
    {
      ...SPARK,
      name: 'spark',
      rate: 500,
      life: [0.4, 1.6],
      speed: [60, 480],
      direction: [-190, 10],
      gravity: [0, 800],
      drag: 0.6,
      collision: 'bounce',
      bounce: 0.45,
    },
  ],
};

export const thruster: Effect = {
  version: 1,
  name: 'thruster',
  emitters: [
    {
      ...GLOW,
      rate: 400,
      life: [0.2, 0.4],
      speed: [500, 700],
      direction: [177, 183],
      radius: 24,
      size: [0.7, 1, 0.3],
      color: ['#60a0ff', '#ff8030', '#c02010'],
    },
  ],
};
