// Armour on an enemy, a shot that glances off it, and its cracking.

import { easeOutCubic, type Enemy, TAU } from '../../engine/index.ts';
import { ARMOUR_FIT } from '../art/armour.ts';
import { light, noise } from '../brush.ts';
import type { Easel } from '../easel.ts';
import type { Cue, Recipe } from '../effects/recipe.ts';
import { Stamp } from '../stamp.ts';

/** A body of up to this radius wears a carapace; a larger one a girdle, which leaves its art in view. */
const LARGEST_SHELLED = 14;
const SHARDS = 4;

const plates = new Stamp();

/** Lays an enemy's armour over its body, which was drawn with that gain. */
export function drawArmour(easel: Easel, enemy: Enemy, body: { readonly gain: number }): void {
  const isShelled = enemy.radius <= LARGEST_SHELLED;
  easel.locate(enemy, plates);
  plates.along = plates.across =
    enemy.radius / (isShelled ? ARMOUR_FIT.carapace : ARMOUR_FIT.girdle);
  plates.faceX = enemy.faceX;
  plates.faceY = enemy.faceY;
  plates.gain = body.gain;
  plates.image(easel.frame.world, isShelled ? easel.sprites.carapace : easel.sprites.girdle);
}

/** A glint on the side that faces the ship, and the shot skating off to one side. */
function drawGlance(easel: Easel, cue: Cue, t: number): void {
  const facing = Math.atan2(easel.pose.y - cue.y, easel.pose.x - cue.x);
  const at = { x: cue.x + Math.cos(facing) * cue.size, y: cue.y + Math.sin(facing) * cue.size };
  const away = facing + (cue.seed < 0.5 ? -1 : 1) * (0.9 + 0.5 * noise(cue.seed));
  const flown = 10 + 60 * easeOutCubic(t);
  light(easel, 'flare', at, 34 * (1 - t)).tint(cue.color, 1.3);
  easel.frame.world
    .bolt(at.x + Math.cos(away) * flown, at.y + Math.sin(away) * flown, 30 * (1 - t) + 4, 3.5)
    .turned(away)
    .tint(cue.color, 1.5 * (1 - t));
}

/** The plates tumble off all round, hot at first. */
function drawCrack({ frame, sprites }: Easel, cue: Cue, t: number): void {
  for (let i = 0; i < SHARDS; i++) {
    const bearing = (TAU * (i + noise(cue.seed, i))) / SHARDS;
    const flown = cue.size * 0.6 + (34 + 40 * noise(cue.seed, -i)) * easeOutCubic(t);
    const scale = Math.sqrt(cue.size / ARMOUR_FIT.carapace) * Math.min(1, 3 * (1 - t));
    frame.world
      .image(
        sprites.armourShard,
        cue.x + Math.cos(bearing) * flown,
        cue.y + Math.sin(bearing) * flown,
        scale,
      )
      .turned(bearing + 9 * t * (cue.seed - 0.5))
      .tint(0xffffff, 0.8 + 0.7 * (1 - t) ** 3);
  }
}

/** What befalls armour. */
export const ARMOUR_RECIPES = {
  glance: { life: 0.22, draw: drawGlance },
  crack: { life: 0.6, draw: drawCrack, emit: (easel, cue) => easel.plays.fire('deflect', cue) },
} satisfies Record<string, Recipe>;
