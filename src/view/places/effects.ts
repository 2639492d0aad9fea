import type { BiomeId } from '../../content/index.ts';
import { MISSION_LOOKS, SITE_LOOKS } from '../../content/looks.ts';
import { world } from '../../engine/index.ts';
import { ROCKS } from '../art/rock/index.ts';
import { emitAt, light } from '../brush.ts';
import type { Recipes } from '../effects/recipe.ts';
import { fanfare, PULSES, shatter } from './bursts.ts';

const OWN = [...Object.values(SITE_LOOKS), ...Object.values(MISSION_LOOKS)].flatMap((look) =>
  Object.entries(look.effects ?? {}),
);

/** The bursts of sites and missions, by their source. */
export const PLACE_LOOKS: Record<string, { effects: Recipes }> = {
  ...Object.fromEntries(OWN.map(([source, effects]) => [source, { effects }])),
  goal: { effects: { prize: fanfare('dome') } },
  portal: { effects: { prize: fanfare('vortex'), shockWave: PULSES } },
  comet: { effects: { prize: shatter(() => ROCKS.rime[2]!, 9, 16) } },
  belt: { effects: { explosion: shatter(() => ROCKS[world.biomeId as BiomeId][1]!, 7, 22) } },
  gem: {
    effects: {
      xpCollected: {
        emit: (easel, cue) => emitAt(easel, 'shard', cue, 12, 2).speed(130).life(0.4),
        life: 0.3,
        draw: (easel, cue, t) =>
          light(easel, 'flare', cue, 90 * (1 - t))
            .turned(t)
            .tint(cue.color, 1.6),
      },
    },
  },
};
