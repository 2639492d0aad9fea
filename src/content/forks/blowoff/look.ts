import { easeOutCubic, smoothstepRange, SPRITE_TARGETS, TAU } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { WHITE } from '../../../view/art/kit/color.ts';
import { flicker, paintField } from '../../../view/art/kit/field.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitAt, gauge, light } from '../../../view/brush.ts';
import { progressOf, type WeaponLook } from '../../../view/weapons/look.ts';
import { beside } from '../../../view/weapons/spans.ts';

/** The billows round a cloud. */
const BILLOWS = 7;

/** Four jets of steam, and the white cloud that they leave rolling beneath the enemies. */
export const look: WeaponLook = {
  isLow: true,
  warm: (easel, at, readiness) => gauge(easel, at.x, at.y, 38, 3, readiness).tint(at.color, 0.7),
  fly(easel, at, cloud) {
    const t = progressOf(cloud);
    const spread = easeOutCubic(Math.min(1, 4 * t));
    for (let i = 0; i < BILLOWS; i++)
      light(
        easel,
        'steam',
        beside(at, TAU * (at.seed + i / BILLOWS), 0.58 * at.size * spread),
        at.size * (0.5 + 0.6 * spread),
      )
        .turned(i + (i % 2 === 0 ? 2 : -2) * t)
        .tint(0xffffff, 0.65 * (1 - t * t));
    emitAt(easel, 'glint', at, 400 * easel.dt)
      .scatter(at.size)
      .drift(0, -40);
  },
  effects: {
    shockWave: {
      emit(easel, cue) {
        for (let i = 0; i < 4; i++)
          emitAt(easel, 'shock', cue, 260, 3)
            .speed(5 * cue.size)
            .aim(easel.pose.heading + TAU * (i / 4 + 0.125), 0.3);
      },
      life: 0.4,
      blast: { reach: 1, flash: 0, force: 1500, ragged: 1, ring: 0 },
    },
  },
};

export const icon: Drawing = {
  body: 'M13 24a6 6 0 0 1-1-12 9 9 0 0 1 16-4 7 7 0 0 1 10 5 5.5 5.5 0 0 1-2 11z',
  line: 'M20 45V33h8v12M15 39h18',
  faint: 'M24 27v3M17 27l2 3M31 27l-2 3',
};

export const sprites = {
  steam: sprite(
    64,
    64,
    (cell) =>
      paintField(cell, 31, [0x5878a8, 0xb8d4f0, WHITE], (x, y, radius) => {
        const curl = flicker(0.6 * x + 0.25 * flicker(y, x), 0.6 * y);
        return smoothstepRange(0.95, 0.2, radius + 0.4 * curl) * (0.55 + 0.45 * curl);
      }),
    SPRITE_TARGETS.soft,
  ),
};
