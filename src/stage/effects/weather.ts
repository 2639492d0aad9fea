import type { Effect, EffectEmitter } from '../../gpu/index.ts';
import { LEAF, RIPPLE, SPLASH, SPRAY } from './materials.ts';

/** Just above the view, and further to the left, where the wind comes from. */
const SKY: EffectEmitter['shape'] = { type: 'line', from: [-800, -330], to: [600, -330] };

export const rain: Effect = {
  version: 1,
  name: 'rain',
  emitters: [
    {
      ...SPRAY,
      name: 'drop',
      rate: 850,
      prewarm: 1.2,
      life: [0.45, 0.6],
      shape: SKY,
      speed: 1050,
      direction: [80, 82],
      gravity: [0, 0],
      radius: 0.9,
      streak: 0.045,
      alpha: 0.7,
      collision: 'die',
    },
    { ...RIPPLE, parent: { name: 'drop', on: 'death', count: 1 }, chance: 0.4, radius: 8 },
    { ...SPLASH, parent: { name: 'drop', on: 'death', count: 5 } },
  ],
};

const SNOW = {
  prewarm: 10,
  life: 10,
  shape: SKY,
  direction: [72, 88],
  curl: { strength: 14, size: 140 },
  blend: 'alpha',
  palette: ['#f0f6ff', '#cfe0f8', '#aac6ee'],
  alpha: [1, 1, 1, 1, 1, 1, 1, 0],
} satisfies EffectEmitter;

export const snow: Effect = {
  version: 1,
  name: 'snow',
  emitters: [
    { ...SNOW, rate: 170, speed: [55, 75], radius: 1.6, sizeRange: [0.4, 1] },
    { ...SNOW, rate: 40, speed: [70, 95], radius: 3.4, sizeRange: [0.6, 1] },
    {
      ...SNOW,
      rate: 7,
      speed: [85, 115],
      images: ['builtin:flake'],
      radius: 13,
      sizeRange: [0.5, 1],
      spin: [-60, 60],
    },
    { ...SNOW, rate: 4, speed: [130, 170], radius: 15, sizeRange: [0.6, 1], alpha: 0.25 },
  ],
};

const PETAL = {
  ...LEAF,
  prewarm: 9,
  life: 9,
  shape: { type: 'line', from: [-1100, -330], to: [500, -330] },
  direction: [45, 65],
  curl: { strength: 40, size: 220 },
  images: ['builtin:petal'],
  sizeRange: [0.65, 1],
  brightness: 1.15,
  palette: ['#ffd3e0', '#ffb0c8', '#f888ac'],
} satisfies EffectEmitter;

export const petals: Effect = {
  version: 1,
  name: 'petals',
  emitters: [
    { ...PETAL, rate: 36, speed: [80, 100], radius: 7 },
    { ...PETAL, rate: 20, speed: [110, 150], radius: 14 },
    { ...PETAL, rate: 4, speed: [180, 230], radius: 25 },
  ],
};

/** A line across the sky that doubles back on itself. */
const FOLDS = Array.from({ length: 41 }, (_, i): [number, number] => [
  30 * i - 540 + Math.round(150 * Math.sin(0.45 * i)),
  Math.round(45 * Math.cos(0.225 * i) + 80 - 4 * i),
]);

const CURTAIN = {
  prewarm: 6,
  life: [3, 6],
  shape: { type: 'polyline', chains: [FOLDS] },
  curl: { strength: 9, size: 160 },
  images: ['builtin:ray'],
  blend: 'add',
  alpha: [0, 0.15, 0],
  rotation: -86,
} satisfies EffectEmitter;

export const aurora: Effect = {
  version: 1,
  name: 'aurora',
  emitters: [
    { ...CURTAIN, rate: 30, offset: [8, -130], radius: 60, stretch: 2.6, color: '#8028e0' },
    { ...CURTAIN, rate: 30, offset: [0, -30], radius: 70, stretch: 2, color: '#007868' },
    { ...CURTAIN, rate: 240, radius: 10, stretch: 10, sizeRange: [0.8, 1.1], color: '#38ff78' },
  ],
};
