import { easeOutCubic } from '../../engine/index.ts';
import { mixColor } from '../color.ts';
import type { Recipe } from './recipe.ts';

/** The share of a fireball's life in which it grows. After that it burns out by itself. */
const GROWTH = 0.22;
/** Its light reaches this many radii, but no further than `most`, so that the far side of the view stays dark. */
const LIGHT = { reach: 5, most: 560, gain: 2.2 };
/** Its light is paled toward this, since a deep orange over dark space reads as red. */
const PALE = 0xfff0c8;

/** A great blast: a ball of fire with the cue's radius, whose light casts the rocks' shadows. */
export const LIT_FIREBALL: Recipe = {
  life: 1,
  draw({ fire, lights, intensity }, { x, y, size, color }, t) {
    if (t < GROWTH) fire.ball(x, y, size * (0.45 + 0.85 * easeOutCubic(t / GROWTH))).tint(color);
    lights
      .add(x, y, Math.min(LIGHT.most, LIGHT.reach * size))
      .tint(
        mixColor(color, PALE, 0.45),
        LIGHT.gain * intensity * Math.min(1, 14 * t) * (1 - t) ** 2,
      );
  },
};
