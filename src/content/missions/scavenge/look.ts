import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { halo } from '../../../view/brush.ts';
import type { Easel } from '../../../view/easel.ts';
import type { MissionLook } from '../../../view/missions/look.ts';
import { beckon, sights } from '../../../view/missions/signs.ts';
import { dashes, drawOne, figure, type Look } from '../../../view/places/look.ts';
import { type Cache, CACHE_RADIUS, type Scavenge } from './rules.ts';

export { sprites } from './art.ts';

const SEARCH_AREA: Look<Cache['area']> = {
  color: GOAL_COLOR,
  overhang: 20,
  draw(easel, at) {
    const { markings, time } = easel.frame;
    const ping = (0.3 * time) % 1;
    dashes(easel, markings, at, at.size, 0.04 * time, 0.45);
    markings
      .ring(at.x, at.y, at.size * ping, 1.5, 1, 60)
      .tint(at.color, 0.3 * Math.sin(Math.PI * ping));
  },
};

const CACHE: Look<Cache> = {
  color: GOAL_COLOR,
  radius: CACHE_RADIUS,
  overhang: 90,
  draw(easel, at) {
    halo(easel, at, 3.2 * at.size, 0.3);
    beckon(easel, at);
    figure(easel, 'cache', at).turned(0.6 + 0.2 * Math.sin(easel.frame.time));
    sights(easel, at, at.size + 20);
  },
};

/** Each cache that the lamps have found, and for each of the rest only the ground to search. */
function drawScavenge(easel: Easel, { caches }: Scavenge): void {
  for (const cache of caches) {
    if (cache.isFound) drawOne(easel, cache, CACHE);
    else drawOne(easel, cache.area, SEARCH_AREA);
  }
}

export const look: MissionLook<Scavenge> = {
  draw: drawScavenge,
  marker: () => 'cache',
};

export const icon: Drawing = {
  body: `${circle(8, 40, 3.5)}M30 11l7 7-7 7-7-7z`,
  line: 'M9 32l7-27M16 39l27-7',
  faint: 'M22 4a28 28 0 0 1 22 22',
};
