// What the looks of all bosses share.

import type { BossId } from '../../content/index.ts';
import { easeOutCubic, type Enemy, TAU } from '../../engine/index.ts';
import { emitBehind, halo, light, ripple, type Spot } from '../brush.ts';
import type { Recipe } from '../effects/recipe.ts';
import { BOSS_DEATH } from '../effects/recipes.ts';
import type { Stage } from '../stage.ts';

/** Each phase adds a broken ring round a boss, and brightens it; a wind-up brightens it more. */
export function drawRage(stage: Stage, at: Spot, { phase, action }: Readonly<Enemy>): void {
  const { world, time } = stage.frame;
  // Its own shadow keeps its outline clear of the light and the dust that gather round it.
  world
    .glow(at.x, at.y, at.size * 2.6)
    .tint(0)
    .cover(1);
  ripple(stage, at, at.size * 1.3, 0.08 * phase + (action === 'windUp' ? 0.3 : 0), 0.3);
  for (let ring = 1; ring <= phase; ring++)
    for (let i = 0; i < 3; i++)
      world
        .ring(at.x, at.y, at.size * (1.3 + 0.16 * ring), 3, 0.2)
        .turned((ring % 2 === 0 ? -time : time) + (TAU * i) / 3)
        .tint(at.color, 0.9);
  emitBehind(stage, 'ember', at, 200 + 400 * phase).scatter(at.size);
}

/** The beating heart of a boss, and the cracks that spread from it with each phase. */
export function drawCore(stage: Stage, at: Spot, { phase }: Readonly<Enemy>): void {
  const beat = 0.5 + 0.5 * Math.sin(stage.frame.time * (3 + 2 * phase));
  halo(stage, at, at.size * 0.4, 0.4 + 0.6 * beat);
  if (phase > 0)
    light(stage, 'arcNode', at, at.size * (0.7 + 0.5 * phase))
      .turned(phase)
      .tint(at.color, 0.45 + 0.3 * beat);
}

/** A boss's death, with its own particles, and its ghost swelling out of the blast. */
export function bossDeath(id: BossId, emit: NonNullable<Recipe['emit']>): Recipe {
  return {
    ...BOSS_DEATH,
    emit(stage, cue) {
      BOSS_DEATH.emit(stage, cue);
      emit(stage, cue);
    },
    draw(stage, cue, t) {
      light(stage, id, cue, cue.size * (2.5 + 2 * easeOutCubic(t)))
        .turned(cue.seed * TAU)
        .tint(0xffffff, 0.6 * (1 - t) ** 3);
      BOSS_DEATH.draw(stage, cue, t);
    },
  };
}
