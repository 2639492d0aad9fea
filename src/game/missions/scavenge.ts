import { along, randRange, randTo, TAU } from '../../engine/core/math/index.ts';
import type { Cache } from '../../engine/core/state/index.ts';
import { Juice } from '../../engine/vfx/juice.ts';
import { keepWhere } from '../lists.ts';
import { dropGems } from '../loot/salvage.ts';
import { planRoute } from '../world/layout.ts';
import { isTouching } from '../world/sites/kit.ts';
import { counted, goalAt, type MissionRules, nearestOf, tickOff } from './kit.ts';
import { isLit } from './lamps.ts';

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

/** Caches that only the hull's lamps reveal, each somewhere on the rim of a clearing. */
export const scavenge: MissionRules<'scavenge'> = {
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
    const cache = nearestOf(caches);
    return cache.isFound
      ? goalAt(cache, CACHE_RADIUS, 'touch')
      : goalAt(cache.area, cache.area.radius, 'search');
  },
  objective: ({ caches }) => ({
    order: nearestOf(caches).isFound ? 'Take the cache' : 'Search the marked clearing',
    ...counted(CACHES - caches.length, CACHES),
  }),
};
