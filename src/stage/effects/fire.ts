import type { Effect, EffectEmitter } from '../../gpu/index.ts';
import { CLOUD, FLAME, FLASH, GLINT, GLOW, SHOCK, SMOKE, SPARK } from './materials.ts';

export const campfire: Effect = {
  version: 1,
  name: 'campfire',
  emitters: [
    { ...GLOW, rate: 7, life: [0.3, 0.6], offset: [0, -30], radius: 230, color: '#501c04' },
    {
      ...SMOKE,
      rate: 11,
      life: [2.2, 3.2],
      offset: [0, -70],
      speed: [60, 85],
      direction: [-100, -74],
      radius: 74,
    },
    {
      ...FLAME,
      rate: 80,
      life: [0.45, 1],
      shape: { type: 'arc', radius: 90, from: 56, to: 124 },
      offset: [0, -104],
      outward: true,
      speed: [-70, -30],
      gravity: [0, -240],
      curl: { strength: 16, size: 50, pace: 2.5 },
      rotation: [-102, -78],
      radius: 58,
    },
    { ...GLOW, rate: 12, life: [0.3, 0.5], radius: 34, stretch: 3.4, color: '#c05018' },
    { ...SPARK, rate: 32, life: [1, 3], speed: 45, gravity: [0, -110], curl: { strength: 60 } },
  ],
};

export const explosion: Effect = {
  version: 1,
  name: 'explosion',
  emitters: [
    { ...FLASH, life: 0.45, radius: 380, color: '#ff7828', brightness: 2 },
    { ...SHOCK, life: 0.32, radius: 300, color: '#ffb070' },
    { ...SMOKE, parent: { name: 'debris', on: 'path', rate: 160 }, life: [0.2, 0.9], radius: 14 },
    {
      ...SMOKE,
      bursts: [{ count: 50 }],
      life: [1, 2.2],
      speed: [250, 760],
      ragged: 0.4,
      drag: 5.5,
      gravity: [0, -130],
      radius: 72,
    },
    {
      ...CLOUD,
      bursts: [{ count: 60 }],
      life: [0.25, 0.9],
      speed: [60, 760],
      ragged: 0.4,
      drag: 7,
      radius: 52,
      color: ['#ffe0a0', '#ff8c20', '#c03808', '#381c18', '#282426'],
      brightness: 1.15,
      alpha: [1, 1, 0.9, 0.6, 0],
    },
    { ...FLASH, life: 0.7, radius: 170, color: '#ff9438', brightness: 3 },
    { ...SPARK, name: 'debris', bursts: [{ count: 11 }], life: 0.45, speed: [500, 950], drag: 1.5 },
    { ...SPARK, bursts: [{ count: 200 }], life: [0.3, 1.4], speed: [100, 1100], drag: 3.2 },
  ],
};

export const welding: Effect = {
  version: 1,
  name: 'welding',
  emitters: [
    { ...GLOW, rate: 25, life: 0.12, radius: 190, sizeRange: [0.3, 1], color: '#2858c0' },
    {
      ...SPARK,
      name: 'spark',
      rate: 480,
      life: [0.3, 1.8],
      speed: [80, 520],
      direction: [-200, 20],
      gravity: [0, 800],
      drag: 0.6,
      sizeRange: [0.5, 1],
      streak: 0.07,
      brightness: 24,
      collision: 'bounce',
    },
    { ...SPARK, parent: { name: 'spark', on: 'death', count: 3 }, life: 0.1, speed: [40, 260] },
    { ...GLINT, rate: 40, life: 0.15, rotation: [0, 90], radius: 90, color: '#90c0ff' },
  ],
};

const JET = {
  ...FLAME,
  rate: 70,
  life: 0.1,
  offset: [-46, 0],
  space: 'emitter',
  rotation: 180,
  radius: 34,
  stretch: 2,
} satisfies EffectEmitter;

export const thruster: Effect = {
  version: 1,
  name: 'thruster',
  emitters: [
    {
      ...SMOKE,
      rate: 26,
      life: [0.7, 1.2],
      offset: [-130, 0],
      speed: [300, 420],
      direction: [174, 186],
      drag: 1.4,
      radius: 52,
    },
    { ...GLOW, rate: 20, life: 0.15, offset: [-70, 0], radius: 130, color: '#502010' },
    {
      ...FLAME,
      rate: 90,
      life: [0.2, 0.34],
      offset: [-50, 0],
      space: 'emitter',
      speed: [500, 680],
      direction: [175, 185],
      facing: 'launch',
      radius: 50,
      stretch: 1.5,
    },
    { ...JET, color: '#2868ff' },
    { ...SPARK, rate: 70, life: [0.3, 0.7], speed: [400, 800], direction: [168, 192], drag: 1 },
  ],
};
