import { easeOutCubic, smoothstepRange, SPRITE_TARGETS, TAU } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { flicker, paintField } from '../../../view/art/kit/field.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { BRASS, crystal } from '../../../view/art/kit/materials.ts';
import { PIVOT } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, emitBehind, halo, light, solid, tail } from '../../../view/brush.ts';
import { loft, type WeaponLook } from '../../../view/weapons/look.ts';

/** A lamp on a high arc, and blue gas flames that run along the dust from where it breaks. */
export const look: WeaponLook = {
  fly(easel, at, bullet) {
    // A leap of the chain is far briefer than the flight of a shell.
    const isShell = bullet.age + bullet.life > 0.2;
    if (isShell) {
      const height = loft(at, bullet, 110);
      halo(easel, at, 30, 0.7);
      solid(easel, 'dampLamp', at, 26 + 12 * height)
        .turned(11 * bullet.age)
        .tint(0xffffff, 1.3);
    } else tail(easel, at, courseOf(at), 90, 22).tint(0x4090ff, 1.2);
    emitBehind(easel, 'glint', at, 400).scatter(8);
  },
  effects: {
    explosion: {
      emit: (easel, cue) =>
        emitAt(easel, 'ion', cue, 600, 6)
          .color(0x50a0ff)
          .scatter(0.7 * cue.size)
          .speed(150)
          .drift(0, -70),
      life: 0.6,
      blast: { reach: 1.2, flash: 0, force: 1300, ragged: 1, ring: 0 },
      draw: (easel, cue, t) =>
        light(easel, 'gasFlame', cue, cue.size * (1.2 + 1.3 * easeOutCubic(t)))
          .turned(TAU * cue.seed + t)
          .tint(0xffffff, 1.2 * (1 - t) ** 2),
    },
  },
};

export const icon: Drawing = {
  body: 'M10 27c7 6 8 16 0 16s-7-10 0-16zM24 17c9 8 9 19 0 19s-9-11 0-19zM38 4c9 9 9 22 0 22S29 13 38 4z',
  faint: 'M4 20C5 11 12 5 21 5M19 44c10 0 20-4 25-12',
};

export const sprites = {
  dampLamp: sprite(
    26,
    20,
    machine(0x8cd8ff, (craft) => {
      craft.plate('6 0, 6 5, -6 5, -6 0', crystal(0x4090ff));
      for (const x of [10, -6]) craft.plate(`${x} 0, ${x} 6.5, ${x - 4} 6.5, ${x - 4} 0`, BRASS);
      craft.core(PIVOT, 2.8);
    }),
  ),
  /** A hollow crown of flame, as on a gas ring. */
  gasFlame: sprite(
    64,
    64,
    (cell) =>
      paintField(cell, 31, [0x1840e0, 0x3890ff, 0xc0f4ff], (x, y, radius) => {
        const tongues = flicker((0.8 * x) / radius, (0.8 * y) / radius);
        return (
          smoothstepRange(0.25, 0.5, radius) * smoothstepRange(0.85 + 0.3 * tongues, 0.42, radius)
        );
      }),
    SPRITE_TARGETS.soft,
  ),
};
