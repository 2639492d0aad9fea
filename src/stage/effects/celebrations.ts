import type { Effect, EffectEmitter } from '../../gpu/index.ts';
import { GLINT, GLOW, LEAF, SPARK } from './materials.ts';

const PAPER = {
  ...LEAF,
  life: [3, 4.5],
  speed: [300, 1300],
  direction: [-155, -25],
  drag: 3.4,
  gravity: [0, 430],
  curl: { strength: 25, size: 80 },
  tumble: [300, 900],
  palette: ['#ff3b6b', '#ffc229', '#22d3a0', '#2f9bff', '#a35cff', '#ff7a2f'],
} satisfies EffectEmitter;

export const confetti: Effect = {
  version: 1,
  name: 'confetti',
  emitters: [
    { ...PAPER, bursts: [{ count: 90 }], images: ['builtin:disc'], radius: 4 },
    { ...PAPER, bursts: [{ count: 30 }], images: ['builtin:square'], radius: 2, stretch: 7 },
    { ...PAPER, bursts: [{ count: 200 }], images: ['builtin:square'], radius: 4.2, stretch: 1.6 },
  ],
};

export const fireworks: Effect = {
  version: 1,
  name: 'fireworks',
  emitters: [
    {
      name: 'rocket',
      rate: 1.8,
      life: [0.9, 1.25],
      offset: [0, 300],
      speed: [500, 640],
      direction: [-114, -66],
      gravity: [0, 380],
      palette: ['#ff3858', '#ffa828', '#30e078', '#3890ff', '#c050ff'],
    },
    { ...SPARK, parent: { name: 'rocket', on: 'path', rate: 160 }, life: [0.1, 0.5], speed: 14 },
    {
      ...GLOW,
      parent: { name: 'rocket', on: 'death', count: 1 },
      inheritColor: true,
      life: 1,
      radius: 280,
      alpha: [1, 0.3, 0.12, 0],
    },
    {
      name: 'star',
      parent: { name: 'rocket', on: 'death', count: 130 },
      inheritColor: true,
      life: [1.1, 1.7],
      speed: [110, 380],
      drag: 2.2,
      gravity: [0, 70],
      radius: 2.2,
      brightness: 5,
      hotShare: 0.5,
    },
    { parent: { name: 'star', on: 'path', rate: 90 }, inheritColor: true, life: 0.6, radius: 1.2 },
    { ...GLINT, parent: { name: 'star', on: 'death', count: 1 }, life: 0.4, radius: 11 },
  ],
};

const TITLE: EffectEmitter['shape'] = {
  type: 'text',
  text: 'Starwake',
  font: 'bold 120px sans-serif',
};

export const dissolve: Effect = {
  version: 1,
  name: 'dissolve',
  emitters: [
    {
      bursts: [{ count: 'pixels' }],
      shape: TITLE,
      hold: [0.4, 2.2],
      life: [0.7, 2],
      speed: [0, 14],
      gravity: [110, -130],
      curl: { strength: 36, size: 60 },
      images: ['builtin:square'],
      radius: 0.72,
      size: [1, 1.15, 0.85],
      color: ['#ffffff', '#ffc860', '#ff7030', '#e03070', '#7030d0'],
      fade: 0.6,
    },
    {
      ...GLINT,
      bursts: [{ count: 120 }],
      shape: TITLE,
      hold: [0.4, 2.2],
      life: [0.5, 1.2],
      speed: [10, 60],
      gravity: [110, -130],
      radius: 14,
      color: '#ffc060',
    },
  ],
};
