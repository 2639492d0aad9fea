import { SPRITE_TARGETS, TAU } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { around } from '../../../view/art/kit/figures.ts';
import { neon } from '../../../view/art/kit/neon.ts';
import { polar } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitBehind, light } from '../../../view/brush.ts';
import { presence, type WeaponLook } from '../../../view/weapons/look.ts';
import { beside } from '../../../view/weapons/spans.ts';

/** A burning sign on its host, with a wheel of flames as wide as it burns. */
export const look: WeaponLook = {
  flocks: true,
  fly(easel, at, bullet) {
    const gain = presence(bullet, 0.25);
    const spin = 3 * bullet.age + TAU * at.seed;
    for (let i = 0; i < 6; i++) {
      const bearing = spin + (TAU * i) / 6;
      light(easel, 'flame', beside(at, bearing, 0.72 * bullet.area * gain), 0.9 * bullet.area)
        .turned(bearing + 1.9)
        .tint(0xffffff, 0.65 * gain);
    }
    light(easel, 'brandSign', at, 48).tint(0xffffff, 1.3 * gain);
    emitBehind(easel, 'fire', at, 700 * gain)
      .scatter(0.6 * bullet.area)
      .drift(0, -60)
      .life(0.5);
    easel.frame.forces.add(at.x, at.y, 1.4 * bullet.area).swirl(1200);
  },
};

export const icon: Drawing = {
  hub: 'M24 15l8 14H16z',
  body: 'M14 10c5-7 15-9 22-3-5-1-8 0-10 2 4 0 7 2 9 5-7-4-14-5-21-4z',
  spin: 3,
};

export const sprites = {
  brandSign: sprite(
    40,
    40,
    (cell) =>
      neon(cell, 0xffb040, 1.2, [...around(3, [polar(15, -90), polar(15, 30)]), '0 -5, 0 13']),
    SPRITE_TARGETS.soft,
  ),
};
