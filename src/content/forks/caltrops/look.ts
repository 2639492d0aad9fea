import { magnitude } from '../../../engine/index.ts';
import { SIDES } from '../../../game/weapons/aim.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { cog } from '../../../view/art/kit/figures.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { ARMOUR } from '../../../view/art/kit/materials.ts';
import { PIVOT } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitAt, halo, light, line, solid } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

/** Three-pointed spikes that tumble to rest and glint there, and nail what they catch with a cross. */
export const look: WeaponLook = {
  isLow: true,
  fly(easel, at, bullet) {
    const twinkle = Math.max(0, Math.sin(3 * bullet.age + 7 * bullet.angle)) ** 12;
    const size = 38 * Math.min(1, 3 * bullet.life);
    halo(easel, at, 26, 0.5);
    solid(easel, 'caltrop', at, size)
      .turned(9 * bullet.angle - 0.03 * magnitude(at.vx, at.vy))
      .tint(0xffffff, 1.25);
    if (twinkle > 0.05) light(easel, 'flare', at, 36).tint(at.color, twinkle);
  },
  effects: {
    impact: {
      emit: (easel, cue) => emitAt(easel, 'shard', cue, 14, 2).speed(160).life(0.35),
      life: 0.6,
      draw(easel, cue, t) {
        for (const side of SIDES)
          line(easel, cue.x - 18, cue.y - 18 * side, 36, 36 * side, 5).tint(
            cue.color,
            1.3 * (1 - t),
          );
      },
    },
  },
};

export const icon: Drawing = {
  body: 'M17 3l3 13 10 10-13-4-13 4 10-10zM36 26l2 8 7 7-9-3-9 3 7-7z',
  faint: 'M11 35v5l-4 4M11 40l4 4M38 6v5l-4 4M38 11l4 4',
};

export const sprites = {
  caltrop: sprite(
    26,
    26,
    machine(0x9fffe8, (craft) => {
      craft.plate(cog(3, 2.8, 11), { ...ARMOUR, bevel: 0.8 });
      craft.core(PIVOT, 1.5);
    }),
  ),
};
