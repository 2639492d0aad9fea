import type { Effect } from '../../gpu/index.ts';
import { GLOW, SPARK } from './materials.ts';

export const confetti: Effect = {
  version: 1,
  name: 'confetti',
  emitters: [
    {
      bursts: [{ count: 300 }],
      life: [3, 4.5],
      speed: [200, 1200],
      direction: [-135, -45],
      drag: 3,
      gravity: [0, 380],
      curl: { strength: 25, size: 80 },
      images: ['builtin:square'],
      radius: 4,
      stretch: 1.7,
      rotation: [0, 360],
      spin: [-300, 300],
      tumble: [300, 900],
      palette: ['#ff3b6b', '#ffc229', '#22d3a0', '#2f9bff', '#a35cff', '#ff7a2f'],
      alpha: [1, 1, 1, 1, 1, 0],
    },
  ],
};

export const fireworks: Effect = {
  version: 1,
  name: 'fireworks',
  emitters: [
    {
      name: 'rocket',
      rate: 1.6,
      life: [0.9, 1.2],
      offset: [0, 300],
      speed: [480, 640],
      direction: [-112, -68],
      gravity: [0, 380],
      palette: ['#ff4060', '#ffb030', '#40e080', '#40a0ff', '#c060ff'],
    },
    { ...SPARK, parent: { name: 'rocket', on: 'path', rate: 120 }, life: [0.2, 0.6], speed: 15 },
    {
      name: 'star',
      parent: { name: 'rocket', on: 'death', count: 120 },
      inheritColor: true,
      life: [1.1, 1.7],
      speed: [60, 320],
      drag: 2,
      gravity: [0, 70],
      radius: 2,
      brightness: 3,
    },
    { parent: { name: 'star', on: 'path', rate: 60 }, inheritColor: true, life: 0.5 },
    { ...GLOW, parent: { name: 'rocket', on: 'death', count: 1 }, life: 0.3, radius: 120 },
  ],
};

export const dissolve: Effect = {
  version: 1,
  name: 'dissolve',
  emitters: [
    {
      bursts: [{ count: 'pixels' }],
      shape: { type: 'text', text: 'Starwake' },
      hold: [0.4, 2],
      life: [0.8, 1.8],
      speed: [0, 30],
      gravity: [90, -70],
      curl: { strength: 40, size: 50 },
      images: ['builtin:square'],
      radius: 0.75,
    },
  ],
};
