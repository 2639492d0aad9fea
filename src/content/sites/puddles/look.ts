import { ship, TAU } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { ripple } from '../../../view/brush.ts';
import { emit, field, type Look, shade, type SiteLook } from '../../../view/places/look.ts';
import { drawNearby } from '../../../view/places/nearby.ts';
import { type Puddle, puddles, warpPuddles } from './rules.ts';

/** A puddle of bent space, which stirs faster with the ship in it. */
const PUDDLE: Look<Puddle> = {
  color: puddles.color,
  overhang: 20,
  draw(easel, at, { group }) {
    const { forces, time } = easel.frame;
    const gain = group === ship.warpPuddleGroup ? 1.4 : 1;
    const spin = TAU * at.seed + 0.16 * time;
    shade(easel, at, 1.7 * at.size);
    field(easel, 'puddle', at, at.size / 0.9, 0.6 * gain)
      .turned(spin)
      .cover(1);
    emit(easel, 'ion', at, 130 * gain).scatter(at.size);
    forces
      .add(at.x, at.y, 1.2 * at.size)
      .hollow(0.55)
      .swirl(500 * gain)
      .outward(-140);
    const spread = (0.35 * time + at.seed) % 1;
    ripple(easel, at, at.size * spread, 0.5 * spread * (1 - spread), 0.3);
    at.color = 0x4a9cff;
    field(easel, 'vortex', at, 0.9 * at.size, 0.55 * gain).turned(4 * spin);
  },
};

export const look: SiteLook = {
  layer: 'floor',
  draw(easel) {
    drawNearby(easel, warpPuddles(), PUDDLE);
  },
};

export const icon: Drawing = { line: 'M24 24c5-5 13-1 12 7s-11 13-20 10', spin: 3 };
