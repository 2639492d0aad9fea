import type { Effect, EffectEmitter } from '../../gpu/index.ts';
import { GLINT, GLOW, HAZE } from './materials.ts';

/**
 * Two spiral arms that turn once in 16 s. A burst's hold runs round its arc, so it lets go as a
 * sprinkler does. 15% of a hold is left to chance, which is why it is longer than the duration.
 */
const ARMS = {
  duration: 8,
  loop: true,
  prewarm: 32,
  hold: [0, 9.4],
  life: 20,
  shape: { type: 'arc', radius: 26, width: 26, from: 0, to: 180 },
  group: 2,
  fan: 180,
  outward: true,
  direction: [-14, 14],
  speed: [10.5, 14],
  speedOverLife: [0.5, 0.75, 1.2, 2],
  curl: { strength: 1.2, size: 36, pace: 0.05 },
} satisfies EffectEmitter;

export const galaxy: Effect = {
  version: 1,
  name: 'galaxy',
  emitters: [
    { ...GLOW, rate: 1, prewarm: 2, life: 2, radius: 440, color: '#1c1c68' },
    {
      ...HAZE,
      ...ARMS,
      bursts: [{ count: 130 }],
      spin: 3,
      radius: 50,
      size: [0.1, 0.8, 1.3],
      palette: ['#3050e0', '#3050e0', '#a030b0'],
    },
    {
      ...ARMS,
      bursts: [{ count: 32_000 }],
      radius: 0.62,
      color: ['#ffb070', '#d0a8f0', '#6090ff', '#4070ff'],
      alpha: [0, 0.1, 0.35, 0.7, 1, 0],
      sparkle: 0.5,
    },
    {
      rate: 1000,
      prewarm: 20,
      life: 20,
      speed: [3, 16],
      radius: 0.5,
      color: ['#ffb070', '#8090ff'],
      alpha: [0, 0.6, 0],
      sparkle: 0.6,
    },
    { ...GLINT, ...ARMS, bursts: [{ count: 40 }], radius: 12, palette: ['#ff70b0', '#90c0ff'] },
    { ...GLOW, rate: 1, prewarm: 2, life: 2, radius: 150, color: '#ffb060', brightness: 1.3 },
  ],
};

export const warp: Effect = {
  version: 1,
  name: 'warp',
  emitters: [
    { ...GLOW, rate: 1, prewarm: 2, life: 2, radius: 460, color: '#1830a0' },
    {
      rate: 700,
      prewarm: 2,
      life: [1, 1.6],
      shape: { type: 'ring', radius: 120, width: 112 },
      outward: true,
      speed: [60, 280],
      speedOverLife: [0.1, 0.4, 1.2, 3, 7],
      streak: 0.16,
      size: [0.25, 1.1],
      palette: ['#5890ff', '#90d0ff', '#a070ff'],
      brightness: 36,
      alpha: [0, 0.2, 0.7, 1, 0],
    },
    { ...GLOW, rate: 1, prewarm: 2, life: 2, radius: 150, color: '#5080c0' },
  ],
};
