// What several effects are made of. An emitter spreads one of these, and adds its own motion.

import type { EffectEmitter } from '../../gpu/index.ts';

type Material = Partial<EffectEmitter>;

/** Billows that hide what is behind them. */
export const CLOUD = {
  images: ['builtin:smoke1', 'builtin:smoke2', 'builtin:smoke3'],
  rotation: [0, 360],
  spin: [-40, 40],
  sizeRange: [0.7, 1.2],
} satisfies Material;

/** Billows of light. */
export const HAZE = { ...CLOUD, blend: 'add', alpha: [0, 0.2, 0.2, 0] } satisfies Material;

/** Dark smoke, which the fire lights as it leaves. */
export const SMOKE = {
  ...CLOUD,
  curl: { strength: 22, size: 50, pace: 0.6 },
  size: [0.4, 0.8, 1.1, 1.3],
  color: ['#b04c14', '#4a3830', '#403e42', '#48484e', '#54545a'],
  alpha: [0, 0.65, 0.55, 0.3, 0],
} satisfies Material;

/** Tongues of fire. */
export const FLAME = {
  images: ['builtin:flame'],
  blend: 'add',
  sizeRange: [0.6, 1.2],
  tumble: [60, 200],
  brightness: 1.3,
  size: [0.5, 1, 0.9, 0.4],
  color: ['#ff8c40', '#ff681c', '#f8480c', '#d02400'],
  alpha: [0, 0.5, 0.6, 0.6, 0],
} satisfies Material;

/** Pools of light that swell and fade, so that a slow stream of them is steady. */
export const GLOW = { images: ['builtin:glow'], blend: 'add', alpha: [0, 1, 0] } satisfies Material;

/** One pool of light, at once. */
export const FLASH = { ...GLOW, bursts: [{ count: 1 }], alpha: [1, 0.3, 0] } satisfies Material;

/** One ring that races outward. */
export const SHOCK = {
  ...FLASH,
  images: ['builtin:ring'],
  size: [0.05, 0.55, 0.8, 0.93, 1],
  alpha: [1, 0.7, 0.25, 0.05, 0],
} satisfies Material;

/** Hot metal, which cools from yellow to red. */
export const SPARK = {
  radius: 1.1,
  streak: 0.045,
  color: ['#ffd890', '#ffa030', '#ff6814', '#e03000'],
  brightness: 11,
  fade: 0.7,
} satisfies Material;

/** Four-pointed glints that twinkle. */
export const GLINT = {
  images: ['builtin:star'],
  blend: 'add',
  size: [0, 1, 0.5, 0.9, 0.3, 0.6, 0],
  sizeRange: [0.3, 1],
  brightness: 1.5,
  fade: 0,
} satisfies Material;

/** Drops of water. */
export const SPRAY = {
  blend: 'alpha',
  palette: ['#e4f4ff', '#9fd0f8', '#5aa4e8'],
  radius: 1.3,
  sizeRange: [0.5, 1.3],
  gravity: [0, 800],
  alpha: [0.8, 0.8, 0.7, 0],
} satisfies Material;

/** Drops that leap from where water lands. */
export const SPLASH = {
  ...SPRAY,
  life: [0.15, 0.35],
  speed: [60, 170],
  direction: [-140, -40],
  streak: 0.015,
} satisfies Material;

/** Rings on water, seen from the side. */
export const RIPPLE = {
  images: ['builtin:ring'],
  life: 0.55,
  stretch: 3.5,
  size: [0.1, 0.7, 1],
  sizeRange: [0.5, 1],
  color: '#8cc0f0',
  alpha: [1, 0.8, 0],
} satisfies Material;

/** Flat things that turn over as they fall. */
export const LEAF = {
  rotation: [0, 360],
  spin: [-150, 150],
  tumble: [100, 280],
  alpha: [1, 1, 1, 1, 1, 1, 0],
} satisfies Material;
