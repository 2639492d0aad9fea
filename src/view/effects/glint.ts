import { ARTIFACTS } from '../../content/index.ts';
import { easeOutCubic, TAU } from '../../engine/index.ts';
import { light, makeSpot } from '../brush.ts';
import type { Recipe } from './recipe.ts';

const STARS = 3;
const star = makeSpot();

/** Three stars wheel outward, clear of the hull. A ring would pass for a shield or a forecast. */
const GLINT: Recipe = {
  life: 0.55,
  draw(easel, cue, t) {
    const flown = cue.size * (1.4 + 1.5 * easeOutCubic(t));
    for (let i = 0; i < STARS; i++) {
      const bearing = TAU * (cue.seed + i / STARS) + 1.6 * easeOutCubic(t);
      star.x = cue.x + Math.cos(bearing) * flown;
      star.y = cue.y + Math.sin(bearing) * flown;
      light(easel, 'flare', star, 3 * cue.size * Math.min(1, 2 * (1 - t))).tint(cue.color, 1.7);
    }
  },
};

/** How each artifact shows that it has acted. */
export const ARTIFACT_LOOKS = Object.fromEntries(
  Object.keys(ARTIFACTS).map((id) => [id, { effects: { prize: GLINT } }]),
);
