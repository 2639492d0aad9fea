// What the game adds to the stage's profiler.

import { getPoolStats } from '../../engine/core/collections/recycler.ts';
import { DEBUG_FLAGS } from '../../engine/core/config/index.ts';
import { getVisibleEnemyCount } from '../../engine/core/frame-cache.ts';
import { world } from '../../engine/core/state/index.ts';
import { diagSetPoolStats } from '../../engine/diag/index.ts';
import { effectQueue } from '../../engine/vfx/effects.ts';
import { idsOf } from '../../game/catalog/table.ts';
import type { ProfilerOptions } from '../../stage/index.ts';

/** Reading the pools makes garbage, so it is done once in this many frames. */
const POOL_INTERVAL = 15;

const counts = { enemies: 0, visible: 0, bullets: 0, shots: 0, orbs: 0, dropped: 0 };
let frames = 0;

function reportPools(): void {
  const inUse: Record<string, number> = {
    enemies: world.enemies.length,
    'hit sets': world.playerBullets.length,
  };
  for (const { name, spare } of getPoolStats())
    diagSetPoolStats(name, { used: inUse[name]!, spare });
}

/** The run's counts and pools, and a switch for each debug drawing. */
export const RUN_PROFILE: ProfilerOptions = {
  counts() {
    if (frames++ % POOL_INTERVAL === 0) reportPools();
    counts.enemies = world.enemies.length;
    counts.visible = getVisibleEnemyCount();
    counts.bullets = world.playerBullets.length;
    counts.shots = world.enemyBullets.length;
    counts.orbs = world.xpOrbs.length;
    counts.dropped = effectQueue.dropped + world.particles.dropped;
    return counts;
  },
  switches: idsOf(DEBUG_FLAGS).map((flag) => ({
    group: 'Rules',
    label: flag,
    isOn: () => DEBUG_FLAGS[flag],
    press: () => void (DEBUG_FLAGS[flag] = !DEBUG_FLAGS[flag]),
  })),
};
