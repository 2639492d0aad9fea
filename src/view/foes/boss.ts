// What the looks of all bosses share.

import type { BossId } from '../../content/index.ts';
import { easeOutCubic, type Enemy, smoothstep, TAU } from '../../engine/index.ts';
import { EXPOSURE, isExposed } from '../../game/bosses/guard.ts';
import type { Boss } from '../../game/catalog/enemy.ts';
import { emitBehind, gauge, halo, light, ripple, type Spot } from '../brush.ts';
import type { Easel } from '../easel.ts';
import type { Recipe } from '../effects/recipe.ts';
import { BOSS_DEATH } from '../effects/recipes.ts';

/** 0xRRGGBB: a boss whose guard is down. */
const EXPOSED_COLOR = 0xffd76a;
/** The seconds in which a guard opens, and closes. */
const SWING = 0.35;

/** How far a boss's guard is open, 0..1. */
export function openness({ own: { exposedTimer } }: Readonly<Boss>): number {
  return smoothstep(Math.min(SWING, exposedTimer, EXPOSURE.seconds - exposedTimer) / SWING);
}

/** What lies beneath every boss: its shadow, a ring as it winds up, and more embers with each phase. */
export function drawRage(easel: Easel, at: Spot, { phase, action }: Readonly<Enemy>): void {
  // Its own shadow keeps its outline clear of the light and the dust that gather round it.
  easel.frame.world
    .glow(at.x, at.y, at.size * 2.6)
    .tint(0)
    .cover(1);
  if (action === 'windUp') ripple(easel, at, at.size * 1.3, 0.3, 0.3);
  emitBehind(easel, 'ember', at, 200 + 400 * phase).scatter(at.size);
}

/** What lies over a boss whose guard is down: a bare heart, and a gauge of the time that is left. */
export function drawExposure(easel: Easel, at: Spot, boss: Readonly<Boss>): void {
  if (!isExposed(boss)) return;
  const open = openness(boss);
  at.color = EXPOSED_COLOR;
  light(easel, 'flare', at, 130 * open)
    .turned(easel.frame.time)
    .tint(at.color, 1.3);
  gauge(easel, at.x, at.y, at.size * 1.3 + 30, 5, boss.own.exposedTimer / EXPOSURE.seconds).tint(
    at.color,
    open,
  );
  emitBehind(easel, 'spark', at, 260).speed(380);
}

/** The beating heart of a boss, and the cracks that spread from it with each phase. */
export function drawCore(easel: Easel, at: Spot, { phase }: Readonly<Enemy>): void {
  const beat = 0.5 + 0.5 * Math.sin(easel.frame.time * (3 + 2 * phase));
  halo(easel, at, at.size * 0.4, 0.4 + 0.6 * beat);
  if (phase > 0)
    light(easel, 'arcNode', at, at.size * (0.7 + 0.5 * phase))
      .turned(phase)
      .tint(at.color, 0.45 + 0.3 * beat);
}

/** A boss's death, with its own particles, and its ghost swelling out of the blast. */
export function bossDeath(id: BossId, emit: NonNullable<Recipe['emit']>): Recipe {
  return {
    ...BOSS_DEATH,
    emit(easel, cue) {
      BOSS_DEATH.emit(easel, cue);
      emit(easel, cue);
    },
    draw(easel, cue, t) {
      light(easel, id, cue, cue.size * (2.5 + 2 * easeOutCubic(t)))
        .turned(cue.seed * TAU)
        .tint(0xffffff, 0.6 * (1 - t) ** 3);
      BOSS_DEATH.draw(easel, cue, t);
    },
  };
}
