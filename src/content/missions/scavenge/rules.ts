import {
  along,
  Juice,
  MISSION_TIMERS,
  type Point,
  randRange,
  randTo,
  TAU,
} from '../../../engine/index.ts';
import type { MissionRules } from '../../../game/catalog/mission.ts';
import { keepWhere } from '../../../game/lists.ts';
import { dropGems } from '../../../game/loot/salvage.ts';
import { counted, goalAt, nearestToShip, tickOff } from '../../../game/missions/kit.ts';
import { isLit } from '../../../game/missions/lamps.ts';
import { isTouching } from '../../../game/world/features.ts';
import { planRoute } from '../../../game/world/layout.ts';

/** A prize in the dark. Until the lamps have found it, only the `area` to search is known. */
export interface Cache extends Point {
  area: Point & { radius: number };
  isFound: boolean;
}

/** The size of a cache. */
export const CACHE_RADIUS = 30;

const CACHES = 5;

function stepCache(cache: Cache): boolean {
  if (!cache.isFound && isLit(cache)) {
    cache.isFound = true;
    Juice.fire('object_hit');
  }
  if (!isTouching(cache, CACHE_RADIUS)) return true;
  dropGems(cache, 3);
  return tickOff(cache, CACHE_RADIUS, 'crate_break_big');
}

/** What the mission keeps track of. */
export interface Scavenge {
  caches: Cache[];
}

/** Caches that only the hull's lamps reveal, each somewhere on the rim of a clearing. */
export const scavenge: MissionRules<Scavenge> = {
  order: 4,
  seconds: MISSION_TIMERS.scavenge,
  name: 'Scavenge',
  brief: 'Sweep five dark clearings with your lamps, and take the cache in each.',
  fails: 'Fails if time runs out.',
  isDark: true,
  plan: () => ({
    caches: planRoute(CACHES).map(({ x, y, radius }) => ({
      ...along({ x, y }, randTo(TAU), randRange(0.7, 1) * (radius - CACHE_RADIUS)),
      area: { x, y, radius },
      isFound: false,
    })),
  }),
  step({ caches }) {
    keepWhere(caches, stepCache);
    return caches.length === 0 ? 'won' : undefined;
  },
  goal({ caches }) {
    const cache = nearestToShip(caches);
    return cache.isFound
      ? goalAt(cache, CACHE_RADIUS, 'touch')
      : goalAt(cache.area, cache.area.radius, 'search');
  },
  objective: ({ caches }) => ({
    order: nearestToShip(caches).isFound ? 'Take the cache' : 'Search the marked clearing',
    ...counted(CACHES - caches.length, CACHES),
  }),
};
