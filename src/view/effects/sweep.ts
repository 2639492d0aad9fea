// The arena's wave, as it blows through a crowd.

import { easeOutCubic, game } from '../../engine/index.ts';
import { courseOf } from '../brush.ts';
import type { Easel } from '../easel.ts';
import { GALE, RADIUS } from './data/blasts.ts';
import type { Cue, Recipe } from './recipe.ts';

/** A death this far behind the wave's front is the wave's doing. */
const DEPTH = 160;

/** Whether the wave has just passed a cue. If so, the cue's velocity is turned to follow the wave. */
export function catchInWave(easel: Easel, cue: Cue): boolean {
  const arena = game.bossArena;
  if (!arena?.wave) return false;
  const x = cue.x - easel.x(arena.x);
  const y = cue.y - easel.y(arena.y);
  const distance = Math.sqrt(x * x + y * y) || 1;
  if (Math.abs(arena.wave.radius - distance) > DEPTH) return false;
  cue.vx = x / distance;
  cue.vy = y / distance;
  return true;
}

/** Hundreds die at once, so none has a flash: each is blown outward as a comet of its own colour. */
export const SWEPT: Recipe = {
  emit: (easel, cue) => easel.plays.fire('swept', cue, 1, cue.size / RADIUS.enemy, courseOf(cue)),
  life: 0.6,
  draw({ frame }, cue, t) {
    const flown = 0.3 * GALE * (0.5 + cue.seed) * easeOutCubic(t);
    frame.world
      .bolt(
        cue.x + cue.vx * flown * 0.6,
        cue.y + cue.vy * flown * 0.6,
        2 * cue.size + flown * (1 - t),
        Math.min(cue.size, 16) * (1.1 - 0.7 * t),
      )
      .facing(cue.vx, cue.vy)
      .tint(cue.color, 0.7 * (1 - t) ** 2);
  },
};
