import type { Cache, MissionDetails } from '../../engine/core/state/index.ts';
import { GOAL_COLOR } from '../../game/missions/kit.ts';
import { CACHE_RADIUS } from '../../game/missions/scavenge.ts';
import { halo } from '../brush.ts';
import { dashes, drawOne, figure, type Look } from '../places/look.ts';
import type { Stage } from '../stage.ts';
import { beckon, sights } from './signs.ts';

const SEARCH_AREA: Look<Cache['area']> = {
  color: GOAL_COLOR,
  overhang: 20,
  draw(stage, at) {
    const { markings, time } = stage.frame;
    const ping = (0.3 * time) % 1;
    dashes(stage, markings, at, at.size, 0.04 * time, 0.45);
    markings
      .ring(at.x, at.y, at.size * ping, 1.5, 1, 60)
      .tint(at.color, 0.3 * Math.sin(Math.PI * ping));
  },
};

const CACHE: Look<Cache> = {
  color: GOAL_COLOR,
  radius: CACHE_RADIUS,
  overhang: 90,
  draw(stage, at) {
    halo(stage, at, 3.2 * at.size, 0.3);
    beckon(stage, at);
    figure(stage, 'cache', at).turned(0.6 + 0.2 * Math.sin(stage.frame.time));
    sights(stage, at, at.size + 20);
  },
};

/** Each cache that the lamps have found, and for each of the rest only the ground to search. */
export function drawScavenge(stage: Stage, { caches }: MissionDetails['scavenge']): void {
  for (const cache of caches) {
    if (cache.isFound) drawOne(stage, cache, CACHE);
    else drawOne(stage, cache.area, SEARCH_AREA);
  }
}
