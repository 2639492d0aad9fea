import { easeOutCubic, SPRITE_TARGETS, TAU } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { around } from '../../../view/art/kit/figures.ts';
import { neon } from '../../../view/art/kit/neon.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, emitBehind, light, rays, tail } from '../../../view/brush.ts';
import { presence, progressOf, type WeaponLook } from '../../../view/weapons/look.ts';

/** A flurry of snowflakes, which shuts each enemy in a block of ice. */
export const look: WeaponLook = {
  fly(easel, at, bullet) {
    const hasFrozenEnemy = bullet.target !== 0;
    if (hasFrozenEnemy)
      return void light(easel, 'iceBlock', at, 3.4 * at.size)
        .turned(TAU * at.seed)
        .tint(0xffffff, 0.8 * presence(bullet, 0.12));
    const t = progressOf(bullet);
    tail(easel, at, courseOf(at), 30 + 130 * t, 30 + 40 * t).tint(0x3890f0, 0.7 * (1 - t));
    light(easel, 'snowflake', at, 26 + 40 * t)
      .turned(TAU * at.seed + 4 * t)
      .tint(0xffffff, Math.min(1.2, 4 * (1 - t)));
    emitBehind(easel, 'glint', at, 1300)
      .scatter(6 + 26 * t)
      .drift(0.25 * at.vx, 0.25 * at.vy);
  },
  effects: {
    explosion: {
      emit: (easel, cue) =>
        emitAt(easel, 'shard', cue, 40, 3)
          .speed(4 * cue.size)
          .life(0.45),
      life: 0.3,
      draw: (easel, cue, t) =>
        rays(easel, cue, 6, cue.size * (0.6 + easeOutCubic(t)), 9, 1.2 * (1 - t)),
    },
  },
};

export const icon: Drawing = {
  hub: 'M24 19l4.3 2.5v5L24 29l-4.3-2.5v-5z',
  line: 'M24 19V3M19 7l5 5 5-5',
  spin: 6,
};

export const sprites = {
  snowflake: sprite(36, 36, (cell) =>
    neon(cell, 0xa0e4ff, 0.7, [...around(6, '0 0, 14 0'), ...around(6, '12 -4, 8 0, 12 4')]),
  ),
  iceBlock: sprite(
    40,
    40,
    (cell) =>
      neon(cell, 0x80d0ff, 0.6, [
        '16 -3, 9 13, -7 15, -16 3, -11 -12, 4 -16, 16 -3',
        '16 -3, 7 -6, 4 -16',
        '-7 15, -7 7, -16 3',
        '7 -6, 9 13',
        '-7 7, -11 -12',
      ]),
    SPRITE_TARGETS.soft,
  ),
};
