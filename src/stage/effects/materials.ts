// What several effects are made of. An emitter spreads one of these and adds its own motion.

import type { EffectEmitter } from '../../gpu/index.ts';

type Material = Partial<EffectEmitter>;

/** Billows that hide what is behind them. */
export const CLOUD: Material = {
  images: ['builtin:smoke1', 'builtin:smoke2', 'builtin:smoke3'],
  rotation: [0, 360],
  spin: [-40, 40],
  sizeRange: [0.7, 1.2],
};

/** A pool of light. */
export const GLOW: Material = { images: ['builtin:glow'], blend: 'add' };

/** Hot metal, which cools from yellow to red. */
export const SPARK: Material = {
  radius: 1.2,
  streak: 0.03,
  color: ['#ffe9a0', '#ffa530', '#ff6010', '#c02000'],
  brightness: 4,
  fade: 0.6,
};

/** Four-pointed glints that twinkle. */
export const GLINT: Material = {
  images: ['builtin:star'],
  blend: 'add',
  size: [0.3, 1, 0.5, 0.9, 0.3, 0.6, 0],
  sizeRange: [0.3, 1],
  brightness: 1.6,
  fade: 0,
};

/** Drops of water. */
export const SPRAY: Material = {
  blend: 'alpha',
  palette: ['#e4f4ff', '#9fd0f8', '#5aa4e8'],
  radius: 1.3,
  sizeRange: [0.5, 1.3],
  gravity: [0, 800],
};
