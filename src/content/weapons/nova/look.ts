import { easeOutCubic } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { light } from '../../../view/brush.ts';
import { shock } from '../../../view/effects/blast.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** A sigil that closes on the ship, and is then thrown wide on a wave of dust. */
export const look: WeaponLook = {
  warm: (easel, at, readiness) =>
    light(easel, 'novaSigil', at, 170 - 70 * readiness)
      .turned(-2 * readiness)
      .tint(0xffffff, 0.55 * readiness),
  effects: {
    shockWave: {
      emit: (easel, cue) => shock(easel, cue, cue.size, 9),
      life: 0.6,
      isLow: true,
      blast: { reach: 1.05, flash: 0, force: 1500, ragged: 0.5, ring: 0.8 },
      draw: (easel, cue, t) =>
        light(easel, 'novaSigil', cue, cue.size * (0.5 + 1.5 * easeOutCubic(t)))
          .turned(0.7 * t)
          .tint(0xffffff, 0.6 * (1 - t) ** 2),
    },
  },
};

export const icon: Drawing = {
  body: 'M24 17l7 7-7 7-7-7z',
  line: 'M12 19a13 13 0 0 1 7-7M29 12a13 13 0 0 1 7 7M36 29a13 13 0 0 1-7 7M19 36a13 13 0 0 1-7-7M24 3v7M45 24h-7M24 45v-7M3 24h7',
  faint:
    'M5 18A20 20 0 0 1 18 5M30 5a20 20 0 0 1 13 13M43 30a20 20 0 0 1-13 13M18 43A20 20 0 0 1 5 30',
};
