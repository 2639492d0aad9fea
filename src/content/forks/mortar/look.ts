import { smoothstepRange, SPRITE_TARGETS, TAU } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { around } from '../../../view/art/kit/figures.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { BRASS, STEEL } from '../../../view/art/kit/materials.ts';
import { neon } from '../../../view/art/kit/neon.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitAt, emitBehind, light, line, solid } from '../../../view/brush.ts';
import { shock } from '../../../view/effects/blast.ts';
import { loft, progressOf, type WeaponLook } from '../../../view/weapons/look.ts';

/** A plumb bob that climbs toward the eye and falls back on its own mark, and cracks space like a pane. */
export const look: WeaponLook = {
  fly(easel, at, bullet) {
    const t = progressOf(bullet);
    const { x, y } = at;
    // Four pale corners close in on the target. A filled disc would pass for the warning of an enemy's attack.
    for (let i = 0; i < 4; i++)
      easel.frame.world
        .ring(x, y, bullet.area * (1 - 0.75 * t), 2.5, 0.04)
        .turned(TAU * (i / 4 + 0.125))
        .tint(at.color, 0.8);
    const height = loft(at, bullet, 230);
    line(easel, x, y, 0, at.y - y, 3).tint(at.color, 0.35);
    solid(easel, 'plumbBob', at, 34 + 40 * height)
      .turned(Math.PI * (smoothstepRange(0.3, 0.7, t) - 0.5))
      .tint(0xffffff, 1.25);
    emitBehind(easel, 'ember', at, 500).speed(20).life(0.4);
  },
  effects: {
    explosion: {
      emit(easel, cue) {
        shock(easel, cue, cue.size, 7);
        emitAt(easel, 'shard', cue, 160, 6).speed(2.6 * cue.size);
      },
      life: 0.85,
      isLow: true,
      blast: { reach: 1.05, flash: 0.4, force: 3000, ragged: 0.3, ring: 0.7 },
      draw: (easel, cue, t) =>
        light(easel, 'fracture', cue, 2 * cue.size * Math.min(1, 0.3 + 8 * t))
          .turned(TAU * cue.seed)
          .tint(0xffffff, 0.9 * (1 - t) ** 2),
    },
  },
};

export const icon: Drawing = {
  body: 'M19 12h10l4 8-9 16-9-16z',
  line: 'M24 2v10M8 36v7h7M40 36v7h-7',
  faint: 'M20 42h8M12 8v14M36 8v14',
};

export const sprites = {
  plumbBob: sprite(
    40,
    26,
    machine(0xffe0b0, (craft) => {
      craft.plate('-10 0, -10 3, -17 5, -17 0', STEEL);
      craft.plate('17 0, -4 10, -9 9, -12 4, -12 0', { ...BRASS, camber: 1 });
      craft.strip('-5 -8, -5 8', 1.2);
    }),
  ),
  fracture: sprite(
    110,
    110,
    (cell) =>
      neon(cell, 0xffc880, 0.5, [
        ...around(5, '3 0, 16 3, 27 -2, 38 3, 50 0'),
        ...around(5, '16 3, 20 15, 30 24, 33 33'),
        ...around(5, '27 -2, 29 -12, 38 -18'),
      ]),
    SPRITE_TARGETS.soft,
  ),
};
