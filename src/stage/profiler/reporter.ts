import {
  diagSetCounts,
  diagSetParticles,
  diagSetRenderer,
  diagSetSwitchedOff,
  diagTrackCanvas,
} from '../../engine/diag/index.ts';
import type { Renderer, RendererStats } from '../../gpu/index.ts';
import type { Profiled, ProfilerOptions } from './types.ts';

/** Why a back end or tier may lack a pass. */
const WHY_MISSING = {
  splat: 'WebGL2 draws points instead',
  resolve: 'points go straight to the screen',
  bloom: 'off without HDR',
  composite: 'off without HDR',
};

const REPORT_INTERVAL_MS = 250;
/** A program may name every effect differently, and the overlay has no room for all of those. */
const MAX_EFFECTS = 64;

/** Tells the profiler about a stage's renderer and what it draws. */
export class Reporter {
  readonly #stage: Profiled;
  readonly #ownCounts: ProfilerOptions['counts'];
  readonly #counts: Record<string, number> = {};
  readonly #effects = new Set<string>();
  readonly #onEffect: (name: string) => void;
  #reportedAt = -Infinity;
  #renderer: Renderer | undefined;
  #resources: RendererStats['resources'] = [];
  #droppedRecords = 0;

  /** `onEffect` hears the name of each effect that is played, once. */
  constructor(stage: Profiled, { counts }: ProfilerOptions, onEffect: (name: string) => void) {
    this.#onEffect = onEffect;
    this.#stage = stage;
    this.#ownCounts = counts;
    this.#reportRenderer();
    const { hiddenParts, hiddenKinds, hiddenEffects } = stage.frame;
    diagSetSwitchedOff(() => [...hiddenParts, ...hiddenKinds, ...hiddenEffects]);
  }

  /** Reports the frame's counts, and a few times a second the renderer's state. */
  reportFrame(nowMs: number): void {
    const { frame, renderer } = this.#stage;
    if (renderer !== this.#renderer || Math.abs(nowMs - this.#reportedAt) >= REPORT_INTERVAL_MS) {
      this.#reportedAt = nowMs;
      this.#reportRenderer();
    }
    const own = this.#ownCounts?.();
    const counts = Object.assign(this.#counts, own);
    counts.sprites =
      frame.stars.count +
      frame.planets.count +
      frame.world.count +
      frame.chrome.count +
      frame.threats.count;
    counts.forces = frame.forces.count;
    counts.dropped = this.#droppedRecords + (own?.dropped ?? 0);
    diagSetCounts(counts);
  }

  /** Takes back what was said of this stage. */
  forget(): void {
    this.#trackResources([]);
    diagSetSwitchedOff(() => []);
  }

  #trackResources(resources: RendererStats['resources']): void {
    for (const { name } of this.#resources) diagTrackCanvas(name, null);
    for (const { name, ...size } of resources) diagTrackCanvas(name, { ...size, valid: true });
    this.#resources = resources;
  }

  #reportRenderer(): void {
    const { renderer, reason, measured } = this.#stage;
    this.#renderer = renderer;
    const stats = renderer.stats();
    const { backend, tier, adapter, scale, width, height, timer, droppedTimings } = stats;
    const missingPasses = Object.fromEntries(
      Object.entries(WHY_MISSING).filter(([pass]) => !stats.passes.includes(pass)),
    );
    const size = { scale, width, height };
    diagSetRenderer({
      backend,
      tier,
      reason: measured ? `${reason}. ${measured}` : reason,
      adapter,
      ...size,
      timer,
      droppedTimings,
      missingPasses,
    });
    diagSetParticles(stats.particles);
    for (const { name } of stats.particles.effects) {
      if (this.#effects.has(name) || this.#effects.size === MAX_EFFECTS) continue;
      this.#effects.add(name);
      this.#onEffect(name);
    }
    this.#trackResources(stats.resources);
    this.#droppedRecords = stats.droppedRecords;
  }
}
