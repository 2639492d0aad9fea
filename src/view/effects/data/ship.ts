// What comes from the ship, whose nose is along +x.

import type { EffectEmitter } from '../../../gpu/index.ts';
import { effect, FIRE, lights, volley } from './parts.ts';

/** The beads of one play of `juice`, which are those of a boss's death. */
export const JUICE_BEADS = 30;

/** The colours run down the ribbon with age, so all its particles have one life. */
const RIBBON = {
  life: 1.15,
  lifeSpread: 0,
  color: ['#ff4812', '#e8c010', '#1cd01c', '#10c0e0', '#2440ff', '#e020ff', '#ff1870'],
  fade: 0.6,
  direction: [176, 184],
  speed: 300,
  speedSpread: 0.05,
  drag: 0.3,
} satisfies Partial<EffectEmitter>;

function strand(name: string, rate: number, radius: number): EffectEmitter {
  const shape = { type: 'disc', radius } as const;
  return lights('trail', '#ffffff', {
    ...RIBBON,
    name,
    rate,
    shape,
    curl: { strength: 20, size: 46, pace: 1 },
  });
}

export const SHIP = {
  juice: effect('juice', lights('juice', '#c8dcff', volley(JUICE_BEADS))),
  exhaust: effect(
    'exhaust',
    lights('exhaust', '#3fb4ff', { rate: 1500, direction: [168.5, 191.5] }),
  ),
  stall: effect(
    'stall',
    lights('spark', FIRE, { rate: 1400, speed: 150, shape: { type: 'disc', radius: 14 } }),
  ),
  /** Star Power's: soft lights that make it whole on any tier, a core, a veil, and loose sparks. */
  trail: effect(
    'trail',
    {
      ...RIBBON,
      name: 'glow',
      ring: 'cues',
      perDistance: 1 / 7,
      response: 0.03,
      images: ['builtin:glow'],
      blend: 'add',
      radius: 46,
      size: [1, 1.5],
      brightness: 0.36,
    },
    strand('core', 6800, 5),
    strand('veil', 11_200, 18),
    lights('glitter', '#ffffff', {
      rate: 2000,
      shape: { type: 'disc', radius: 12 },
      color: RIBBON.color,
      speed: 220,
      direction: [140, 220],
    }),
  ),
};
