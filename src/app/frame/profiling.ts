// What the app tells the profiler about the renderer and the run.

import { getPoolStats } from '../../engine/core/collections/recycler.ts';
import { getVisibleEnemyCount } from '../../engine/core/frame-cache.ts';
import { world } from '../../engine/core/state/index.ts';
import {
  diagBeginPass,
  diagEndPass,
  diagFrameFinished,
  diagSetCounts,
  diagSetGpuTimes,
  diagSetParticles,
  diagSetPassDrawCount,
  diagSetPoolStats,
  diagSetRenderer,
  diagTrackCanvas,
  reportRenderError,
} from '../../engine/diag/index.ts';
import { effectQueue } from '../../engine/vfx/effects.ts';
import type { Frame, Renderer, RendererObserver, RendererStats } from '../../gpu/index.ts';

/** Passes the renderer's news on to the profiler. */
export const PROFILER = {
  beginPass: diagBeginPass,
  endPass(name, drawCalls) {
    diagSetPassDrawCount(name, drawCalls);
    diagEndPass(name);
  },
  finished: diagFrameFinished,
  timed: (frameId, { frameMs, passes }) => diagSetGpuTimes(frameId, frameMs, passes),
  error: (message) => reportRenderError('GPU', message),
} satisfies RendererObserver;

/** Why a back end or tier may lack a pass. */
const WHY_MISSING = {
  splat: 'WebGL2 draws points instead',
  resolve: 'points go straight to the screen',
  bloom: 'off without HDR',
  composite: 'off without HDR',
};

const REPORT_INTERVAL_MS = 250;

const counts = {
  enemies: 0,
  visible: 0,
  bullets: 0,
  shots: 0,
  orbs: 0,
  sprites: 0,
  forces: 0,
  dropped: 0,
};
let reportedAt = -Infinity;
let reportedRenderer: Renderer | undefined;
let reportedResources: RendererStats['resources'] = [];
let droppedRecords = 0;

function reportRenderer(stats: RendererStats, reason: string): void {
  const { backend, tier, adapter, scale, width, height, timer, droppedTimings } = stats;
  const missingPasses = Object.fromEntries(
    Object.entries(WHY_MISSING).filter(([pass]) => !stats.passes.includes(pass)),
  );
  diagSetRenderer({
    backend,
    tier,
    reason,
    adapter,
    scale,
    width,
    height,
    timer,
    droppedTimings,
    missingPasses,
  });
  diagSetParticles(stats.particles);
  const inUse: Record<string, number> = {
    enemies: world.enemies.length,
    'hit sets': world.playerBullets.length,
  };
  for (const { name, spare } of getPoolStats())
    diagSetPoolStats(name, { used: inUse[name]!, spare });
  for (const { name } of reportedResources) diagTrackCanvas(name, null);
  for (const { name, ...size } of stats.resources) diagTrackCanvas(name, { ...size, valid: true });
  reportedResources = stats.resources;
  droppedRecords = stats.droppedRecords;
}

/** Reports the frame's counts, and a few times a second the renderer's state. */
export function reportFrame(frame: Frame, renderer: Renderer, reason: string, nowMs: number): void {
  if (renderer !== reportedRenderer || nowMs - reportedAt >= REPORT_INTERVAL_MS) {
    reportedRenderer = renderer;
    reportedAt = nowMs;
    reportRenderer(renderer.stats(), reason);
  }
  counts.enemies = world.enemies.length;
  counts.visible = getVisibleEnemyCount();
  counts.bullets = world.playerBullets.length;
  counts.shots = world.enemyBullets.length;
  counts.orbs = world.xpOrbs.length;
  counts.sprites =
    frame.stars.count +
    frame.planets.count +
    frame.world.count +
    frame.chrome.count +
    frame.threats.count;
  counts.forces = frame.forces.count;
  counts.dropped = droppedRecords + effectQueue.dropped + world.particles.dropped;
  diagSetCounts(counts);
}
