import { easeOutCubic, SPRITE_TARGETS } from '../../../engine/index.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { INK } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { bearings, limb } from '../../../view/art/kit/figures.ts';
import { plating } from '../../../view/art/kit/materials.ts';
import { PIVOT, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitAt, gauge, ripple } from '../../../view/brush.ts';
import { mixColor } from '../../../view/color.ts';
import { body, death, type FoeLook } from '../../../view/foes/look.ts';
import { sights } from '../../../view/missions/signs.ts';
import { type Egg, egg, INCUBATION } from './rules.ts';

/** It throbs faster as its time runs out. */
export const look: FoeLook<Egg> = {
  draw(easel, at, enemy) {
    const { age } = enemy.own;
    const throb = Math.sin(age * (3 + 0.4 * age));
    body(easel, at, enemy, Math.min(1, 4 * age) + 0.05 * throb);
    gauge(easel, at.x, at.y, 1.9 * at.size, 3, 1 - age / INCUBATION).tint(at.color, 0.8);
    at.color = GOAL_COLOR;
    sights(easel, at, 2.4 * at.size);
  },
  effects: {
    enemyMove: { emit: (easel, cue) => emitAt(easel, 'ooze', cue, 160, 4).speed(380) },
    enemyDeath: death({
      emit: (easel, cue) => emitAt(easel, 'ooze', cue, 700, 10).speed(800),
      draw: (easel, cue, t) =>
        ripple(easel, cue, cue.size * (1 + 2 * easeOutCubic(t)), 1.2 * (1 - t), 0.6),
    }),
  },
};

export const sprites = {
  /** A veined sac in three claws. */
  egg: sprite(
    88,
    84,
    (cell) => {
      const craft = new Craft(cell, egg.color, 'free');
      const { shell, enamel } = plating(egg.color);
      craft.plate('24 0, ~18 19, -3 19, ~-21 17, -21 0', {
        ...enamel,
        color: mixColor(egg.color, INK, 0.45),
        camber: 1.5,
        gloss: 1,
      });
      for (const bearing of bearings(6, 20))
        craft.seam(turn(shape('7 1, 12 4, 17 2'), bearing), 0.5);
      for (const bearing of bearings(3, 60))
        craft.plate(turn(limb(shape('11 1, ~30 -9, 38 12'), 9, 0.6), bearing), shell);
      craft.core(PIVOT, 6);
      return craft.finish();
    },
    SPRITE_TARGETS.soft,
  ),
};
