import type { Effect } from '../../gpu/index.ts';
import { GLOW } from './materials.ts';

export const galaxy: Effect = {
  version: 1,
  name: 'galaxy',
  emitters: [
    { ...GLOW, rate: 1, prewarm: 4, life: 4, radius: 150, color: '#ffc080', alpha: [0, 0.5, 0] },
    {
      bursts: [{ count: 40_000 }],
      duration: 8,
      loop: true,
      prewarm: 32,
      hold: [0, 9.4],
      life: 20,
      shape: { type: 'arc', radius: 20, width: 20, from: 0, to: 180 },
      group: 2,
      fan: 180,
      outward: true,
      speed: [10, 13],
      speedOverLife: [0.4, 0.7, 1.2, 2.2],
      radius: 0.8,
      color: ['#ffc080', '#c0a0ff', '#5080ff'],
      alpha: [0, 0.4, 0.7, 0.7, 0],
      sparkle: 0.6,
    },
  ],
};

export const warp: Effect = {
  version: 1,
  name: 'warp',
  emitters: [
    {
      rate: 700,
      prewarm: 2,
      life: [1, 1.6],
      shape: { type: 'ring', radius: 140, width: 125 },
      outward: true,
      speed: [80, 260],
      speedOverLife: [0.1, 0.4, 1.2, 3, 7],
      streak: 0.12,
      size: [0.4, 1.2],
      palette: ['#70a0ff', '#a0d8ff', '#b080ff'],
      brightness: 12,
      alpha: [0, 0.4, 1, 1, 0],
    },
  ],
};
