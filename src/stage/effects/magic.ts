import type { Effect, EffectEmitter } from '../../gpu/index.ts';
import { FLASH, GLINT, GLOW, HAZE, SHOCK } from './materials.ts';

export const magic: Effect = {
  version: 1,
  name: 'magic',
  emitters: [
    { ...FLASH, life: 1.2, radius: 300, color: '#7030ff', brightness: 1.5 },
    { ...SHOCK, life: 0.5, radius: 260, color: '#40b0ff' },
    { ...GLINT, bursts: [{ count: 2 }], life: 0.5, spin: [-90, 90], radius: 300, color: '#d080ff' },
    {
      bursts: [{ count: 9000 }],
      life: [0.6, 2],
      speed: [160, 860],
      ragged: 0.15,
      drag: 4,
      curl: { strength: 45, size: 60 },
      color: ['#60e0ff', '#4880ff', '#d050ff', '#ff5090'],
      radius: 1,
      fadeIn: 0.1,
      brightness: 1.8,
      sparkle: 0.4,
    },
    {
      ...GLINT,
      name: 'glint',
      bursts: [{ count: 44 }],
      life: [0.9, 1.8],
      speed: [150, 900],
      drag: 3.4,
      curl: { strength: 45, size: 60 },
      radius: 34,
      palette: ['#ff70e0', '#60c8ff', '#ffc050'],
    },
    {
      parent: { name: 'glint', on: 'path', rate: 200 },
      inheritColor: true,
      life: 0.5,
      radius: 1.2,
    },
  ],
};

/** Four arms that wind inward. They turn as the galaxy's do. */
const WHIRL = {
  duration: 0.5,
  loop: true,
  hold: [0, 0.588],
  life: 2.4,
  shape: { type: 'arc', radius: 165, width: 10, from: 90, to: 0 },
  group: 4,
  fan: 90,
  outward: true,
  speed: [-84, -74],
  speedOverLife: [1.3, 0.8, 0.4],
  color: ['#30c8ff', '#4060ff', '#b030ff', '#ff30b0'],
} satisfies EffectEmitter;

const RIM = {
  shape: { type: 'ring', radius: 164, width: 8 },
  outward: true,
  direction: [-96, -82],
} satisfies Partial<EffectEmitter>;

export const portal: Effect = {
  version: 1,
  name: 'portal',
  emitters: [
    { ...GLOW, rate: 2, life: 1, radius: 400, color: '#4018c0' },
    { ...HAZE, ...WHIRL, bursts: [{ count: 90 }], radius: 32, size: [1, 0.3], brightness: 1.2 },
    { ...WHIRL, bursts: [{ count: 2500 }], radius: 0.9, sparkle: 0.7, alpha: [0, 1, 0.8, 0.4, 0] },
    { ...GLOW, rate: 4, life: 2, blend: 'alpha', radius: 110, color: '#08001c' },
    { ...HAZE, ...RIM, rate: 220, life: 0.9, speed: 60, radius: 34, color: '#2080ff' },
    {
      ...RIM,
      rate: 7000,
      life: [0.1, 0.55],
      speed: [80, 380],
      streak: 0.04,
      color: ['#a0f0ff', '#20a0ff', '#6030ff'],
      brightness: 2.5,
    },
  ],
};

export const trail: Effect = {
  version: 1,
  name: 'trail',
  emitters: [
    {
      ...GLOW,
      perDistance: 0.3,
      life: 0.8,
      radius: 46,
      size: [1, 0.1],
      color: ['#20a0ff', '#7030ff', '#ff2090'],
      alpha: [0.25, 0.4],
    },
    {
      rate: 60,
      perDistance: 9,
      life: [0.4, 1.5],
      speed: [0, 40],
      curl: { strength: 26, size: 50 },
      color: ['#80e8ff', '#6060ff', '#e040d0', '#ff8040'],
      radius: 1.1,
      sparkle: 0.5,
    },
    {
      ...GLINT,
      rate: 8,
      perDistance: 0.06,
      life: [0.5, 1.2],
      speed: [10, 60],
      radius: 22,
      palette: ['#70d8ff', '#ff90e0', '#ffd070'],
    },
  ],
};

export const fireflies: Effect = {
  version: 1,
  name: 'fireflies',
  emitters: [
    {
      ...GLOW,
      name: 'fly',
      rate: 16,
      prewarm: 7,
      life: [4, 7],
      shape: { type: 'box', width: 900, height: 560 },
      speed: [5, 25],
      curl: { strength: 36, size: 90 },
      radius: 26,
      sizeRange: [0.25, 1],
      palette: ['#a0e020', '#e0d020', '#60d040'],
      brightness: 1.6,
      alpha: [0, 1, 0.2, 0.9, 1, 0.2, 0.8, 0],
    },
    {
      parent: { name: 'fly', on: 'path', rate: 22 },
      inheritColor: true,
      life: [0.5, 2],
      speed: 3,
      radius: 0.9,
      sparkle: 0.3,
    },
  ],
};

export const silk: Effect = {
  version: 1,
  name: 'silk',
  emitters: [
    { ...GLOW, rate: 2, prewarm: 1, life: 1, radius: 150, color: '#104080' },
    {
      rate: 12_000,
      group: 120,
      fan: 3,
      prewarm: 4.5,
      life: 4.5,
      speed: 58,
      direction: 0,
      curl: { strength: 34, size: 120, pace: 0.25 },
      radius: 0.95,
      color: ['#30e0ff', '#4060ff', '#e040c0', '#ff8040'],
      alpha: [0.15, 0.7, 1, 1, 0],
    },
  ],
};
