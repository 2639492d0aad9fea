import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { emitAt, light } from '../../../view/brush.ts';
import { body, death, type FoeLook } from '../../../view/foes/look.ts';
import { aegis } from './rules.ts';

export { sprites } from './art.ts';

/** It holds a shield before it, which dims as it is battered. Its plates drift apart when it dies. */
export const look: FoeLook = {
  draw(easel, at, enemy) {
    body(easel, at, enemy);
    if (enemy.shield <= 0 || enemy.affix === 'warded') return;
    const strength = Math.min(1, enemy.shield / (aegis.frontShield ?? 1));
    const scale = at.size / aegis.radius;
    easel.frame.world
      .image(easel.sprites.aegisShield, at.x, at.y, scale)
      .facing(enemy.faceX, enemy.faceY)
      .tint(0xffffff, 0.8 + 0.5 * strength);
    easel.frame.world
      .ring(at.x, at.y, 39 * scale, 2, 0.4, 12)
      .facing(enemy.faceX, enemy.faceY)
      .tint(at.color, 0.3 + 0.8 * strength);
  },
  effects: {
    enemyDeath: death({
      emit: (easel, cue) => emitAt(easel, 'shard', cue, 50, 4).speed(150),
      draw(easel, cue, t) {
        for (let i = 0; i < 3; i++)
          light(easel, 'aegisShield', cue, cue.size * (2 + 3 * easeOutCubic(t)))
            .turned(TAU * (cue.seed + i / 3) + t)
            .tint(0xffffff, 1.5 * (1 - t));
      },
    }),
  },
};
