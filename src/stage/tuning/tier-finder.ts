import type { BackendName, Tier } from '../../gpu/index.ts';
import { type Fit, MOST_FAILURES } from './fit.ts';
import { CUTS, cutsFor, type Governor } from './governor.ts';
import type { Reading } from './meter.ts';

/** What the player's choices and the device leave to be measured. */
export interface Freedom {
  /** Lightest first. */
  tiers: readonly Tier[];
  mayChangeBackend: boolean;
}

/**
 * For each tier: a rough ratio of its picture's time, and the rate that it must reach with at most
 * so many cuts. Past those, the next tier down looks better.
 */
const TIER_RULES: Record<Tier, { cost: number; fps: number; cuts: number }> = {
  low: { cost: 0.2, fps: 0, cuts: 0 },
  medium: { cost: 1, fps: 27, cuts: 4 },
  high: { cost: 3, fps: 45, cuts: 3 },
};
/** With nothing left to cut, the other back end is tried under this rate. */
const HOPELESS_FPS = 24;
/** Slow readings running that end a tier. A renderer's first reading does so alone, if it is far off. */
const SLOW_SECONDS = 3;
const FAR_OFF = 0.6;
/** Seconds at ease before a higher tier is tried, by how often it has failed. */
const PATIENCE = [3, 180, 900, 3600, 14_400];
/** With a timer, a higher tier is tried only if its picture should take less than this. */
const ROOMY_GPU_MS = 12;

/** Finds, from one renderer's readings after another's, the tier and back end that a device can hold. */
export class TierFinder {
  #readings = 0;
  #slowSeconds = 0;
  #easySeconds = 0;
  /** The rate of the back end that was left for a trial of the other. */
  #rival: { backend: BackendName; fps: number } | undefined;

  /** Forgets the readings of the last renderer. */
  restart(): void {
    this.#readings = this.#slowSeconds = this.#easySeconds = 0;
  }

  /** A lighter fit, if this reading shows that one is needed. Call it before the governor judges. */
  lower(fit: Fit, reading: Reading, governor: Governor, freedom: Freedom): Fit | undefined {
    const lighter = freedom.tiers.slice(0, Math.max(0, freedom.tiers.indexOf(fit.tier)));
    const wholeFps = (tier: Tier): number =>
      (reading.fps * CUTS[governor.cuts]!.cost * TIER_RULES[fit.tier].cost) / TIER_RULES[tier].cost;
    const margin = (tier: Tier): number =>
      wholeFps(tier) / CUTS[TIER_RULES[tier].cuts]!.cost / TIER_RULES[tier].fps;

    const isBeyondCuts = margin(fit.tier) < 1 || governor.isOutOfCuts(reading);
    const needed = lighter.length > 0 ? TIER_RULES[fit.tier].fps : HOPELESS_FPS;
    const isSlow = isBeyondCuts && governor.isGpuUnder(needed, reading);
    this.#slowSeconds = isSlow ? this.#slowSeconds + 1 : 0;
    const isPlain = this.#readings++ === 0 && isSlow && margin(fit.tier) < FAR_OFF;
    if (this.#slowSeconds < SLOW_SECONDS && !isPlain) return undefined;
    if (lighter.length === 0) return undefined;

    const tier = lighter.findLast((each) => margin(each) >= 1) ?? lighter[0]!;
    const failures = Math.min(MOST_FAILURES, (fit.failures[fit.tier] ?? 0) + 1);
    return {
      ...moved(fit, tier, reading),
      cuts: cutsFor(wholeFps(tier)),
      failures: { ...fit.failures, [fit.tier]: failures },
    };
  }

  /** On the lightest tier and still too slow: a fit on the other back end, or on the faster once both are known. */
  swap(fit: Fit, backend: BackendName, { fps }: Reading): Fit | undefined {
    if (this.#slowSeconds < SLOW_SECONDS) return undefined;
    const rival = this.#rival;
    if (rival ? rival.fps <= fps : fit.backend !== null) return undefined;
    this.#rival = rival ? undefined : { backend, fps };
    return { ...fit, backend: backend === 'webgpu' ? 'webgl2' : 'webgpu' };
  }

  /** A heavier fit, if the readings so far show room for one. */
  raise(fit: Fit, reading: Reading, governor: Governor, { tiers }: Freedom): Fit | undefined {
    this.#easySeconds = governor.isAtEase(reading) ? this.#easySeconds + 1 : 0;
    const heavier = tiers.slice(tiers.indexOf(fit.tier) + 1);
    const isDue = (tier: Tier): boolean => this.#easySeconds >= PATIENCE[fit.failures[tier] ?? 0]!;
    const isRoomy = (tier: Tier): boolean =>
      (reading.gpuMs * TIER_RULES[tier].cost) / TIER_RULES[fit.tier].cost < ROOMY_GPU_MS;
    // Without a timer a full rate says nothing of the room to spare, so the next tier is simply tried.
    const likely = Number.isNaN(reading.gpuMs) ? heavier.slice(0, 1) : heavier.filter(isRoomy);
    const tier = likely.findLast(isDue);
    return tier && moved(fit, tier, reading);
  }
}

function moved(fit: Fit, tier: Tier, { fps }: Reading): Fit {
  const cause = { tier: fit.tier, fps: Math.round(fps) };
  return { tier, backend: null, cuts: 0, cause, failures: fit.failures };
}
