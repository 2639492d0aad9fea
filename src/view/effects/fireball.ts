import { easeOutCubic, magnitude, smoothstepRange } from '../../engine/index.ts';
import { mixColor } from '../color.ts';
import type { Easel } from '../easel.ts';
import type { Recipe } from './recipe.ts';

/** The share of a fireball's life in which it grows. After that it burns out by itself. */
const GROWTH = 0.28;
/** Its light reaches this many radii, but no further than `most`, so that the far side of the view stays dark. */
const LIGHT = { reach: 5.5, most: 600, gain: 2.2 };
/** Its light is paled toward this, since a deep orange over dark space reads as red. */
const PALE = 0xfff0c8;

/** A fire still counts, less and less, this far from its edge. */
const NEAR = 90;

/** Tells the hull of a round fire, which it must stand out from if it is in it. */
export function noteFire(
  easel: Easel,
  x: number,
  y: number,
  radius: number,
  fierceness: number,
): void {
  const away = magnitude(x - easel.pose.x, y - easel.pose.y) - radius;
  easel.blaze = Math.max(easel.blaze, fierceness * smoothstepRange(NEAR, NEAR / 2, away));
}

/** A great blast: a ball of fire with the cue's radius, whose light casts the rocks' shadows. */
export const LIT_FIREBALL: Recipe = {
  life: 1,
  draw(easel, { x, y, size, color }, t) {
    const { fire, lights, intensity } = easel;
    noteFire(easel, x, y, size, smoothstepRange(1, 0.5, t));
    if (easel.isStruggling)
      easel.frame.world.glow(x, y, 1.6 * size).tint(color, intensity * (1 - t));
    else if (t < GROWTH)
      fire
        .ball(x, y, size * (0.45 + 0.85 * easeOutCubic(t / GROWTH)))
        .tint(mixColor(color, PALE, 0.1), 1.1);
    lights
      .add(x, y, Math.min(LIGHT.most, LIGHT.reach * size))
      .tint(
        mixColor(color, PALE, 0.45),
        LIGHT.gain * intensity * Math.min(1, 14 * t) * smoothstepRange(1, 0.1, t),
      );
  },
};
