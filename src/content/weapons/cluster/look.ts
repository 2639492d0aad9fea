import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { courseOf, emitBehind, light, solid, tail } from '../../../view/brush.ts';
import { shock } from '../../../view/effects/blast.ts';
import { loft, type WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** A bundle that opens into a ring of golden fireworks. */
export const look: WeaponLook = {
  flocks: true,
  fly(easel, at, bullet) {
    const isShell = bullet.own !== undefined;
    if (!isShell) loft(at, bullet, 30);
    tail(easel, at, courseOf(at), isShell ? 90 : 44, isShell ? 26 : 13).tint(at.color, 1);
    solid(easel, 'cluster', at, isShell ? 44 : 18)
      .turned(9 * bullet.age)
      .tint(0xffffff, 1.3);
    emitBehind(easel, 'spark', at, isShell ? 900 : 260)
      .speed(50)
      .life(0.4);
  },
  effects: {
    explosion: {
      emit: (easel, cue) => shock(easel, cue, cue.size * 0.9, 7),
      life: 0.65,
      blast: { reach: 1, flash: 0.35, force: 1500, ragged: 0.3, ring: 0 },
      draw(easel, cue, t) {
        const { x, y } = cue;
        const reach = cue.size * (0.2 + 0.75 * easeOutCubic(t));
        for (let i = 0; i < 8; i++) {
          const angle = TAU * (cue.seed + i / 8);
          cue.x = x + Math.cos(angle) * reach;
          cue.y = y + Math.sin(angle) * reach + 14 * t * t;
          light(easel, 'flare', cue, 40 * (1 - 0.5 * t)).tint(cue.color, 1.15 * (1 - t));
        }
      },
    },
  },
};

export const icon: Drawing = {
  hub: 'M24 15c4 3 5 7 5 11v6H19v-6c0-4 1-8 5-11z',
  body: circle(24, 5, 2.8),
  faint: 'M24 10.5v1',
  spin: 8,
};
