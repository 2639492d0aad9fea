import { diagEvent } from '../engine/diag/logs.ts';
import { type ParticleBudget, type Renderer, TIERS } from '../gpu/index.ts';
import { Governor } from './governor.ts';
import type { Mount, StageSize } from './mount.ts';
import type { StageEvents, StageSettings } from './options.ts';

/** With fewer motes than this there is no wake to see, so the governor leaves them. */
const LEAST_MOTES = 10_000;

/** Fits a renderer to its mount's size, and to as much as the governor finds that the GPU can draw. */
export class Fitter {
  size: StageSize = { width: 1, height: 1, scale: 1 };
  /** The renderer's particle slots, less what the governor has trimmed. */
  budget: Readonly<ParticleBudget> = TIERS.low;
  governor = new Governor();
  readonly #mount: Mount;
  readonly #events: StageEvents;
  /** The display's pixel ratio at the last fit. No event reliably tells of a change in it. */
  #ratio = 0;
  #hasToldSlow = false;

  constructor(mount: Mount, events: StageEvents) {
    this.#mount = mount;
    this.#events = events;
  }

  /** Undoes every trim. */
  restart({ tier }: Renderer): void {
    this.governor = new Governor(TIERS[tier].post);
    this.#ratio = 0;
  }

  /** Brings the renderer in line with the page. It does nothing if nothing has changed. */
  fit(renderer: Renderer, { pixelRatio }: StageSettings): void {
    if (!this.#mount.isStale && this.#ratio === devicePixelRatio) return;
    this.#ratio = devicePixelRatio;
    const { width, height } = this.#mount.measure();
    const { motes, scale, post } = this.governor.trim;
    renderer.allowsPost = post;
    const maxPixels = pixelRatio ? Infinity : TIERS[renderer.tier].pixels * scale * scale;
    renderer.resize(width, height, pixelRatio ?? devicePixelRatio * scale, maxPixels);
    const all = renderer.budget.motes;
    this.budget = { ...renderer.budget, motes: Math.max(all * motes, Math.min(all, LEAST_MOTES)) };
    const before = this.size;
    const size = (this.size = { width, height, scale: renderer.stats().scale });
    if (width !== before.width || height !== before.height || size.scale !== before.scale)
      this.#events.onResize?.(size);
  }

  /** Shows the governor an animation frame that took `cpuMs`, and the pictures finished so far. */
  govern({ tier }: Renderer, nowMs: number, cpuMs: number, finished: number): void {
    const { governor } = this;
    const before = governor.trim;
    governor.observe(nowMs, cpuMs, finished);
    if (governor.isOutOfCuts && !this.#hasToldSlow && tier !== 'low') {
      this.#hasToldSlow = true;
      this.#events.onSlow?.();
    }
    const { trim } = governor;
    if (trim === before) return;
    const post = trim.post ? '' : ', with no bloom or HDR';
    diagEvent(`The governor set motes to ${trim.motes} and resolution to ${trim.scale}${post}`);
    this.#ratio = 0;
  }
}
