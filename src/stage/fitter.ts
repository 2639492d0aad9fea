import { diagEvent } from '../engine/diag/logs.ts';
import { type ParticleBudget, type Renderer, TIERS } from '../gpu/index.ts';
import type { Mount, StageSize } from './mount.ts';
import type { StageEvents, StageSettings } from './options.ts';
import { CUTS, type Trim } from './tuning/governor.ts';

/** With fewer motes than this there is no wake to see, so the governor leaves them. */
const LEAST_MOTES = 10_000;

/** Fits a renderer to its mount's size, less what the governor has trimmed. */
export class Fitter {
  size: StageSize = { width: 1, height: 1, scale: 1 };
  /** The renderer's particle slots, less what the governor has trimmed. */
  budget: Readonly<ParticleBudget> = TIERS.low;
  readonly #mount: Mount;
  readonly #events: StageEvents;
  /** The display's pixel ratio at the last fit. No event reliably tells of a change in it. */
  #ratio = 0;
  #trim: Trim = CUTS[0]!;

  constructor(mount: Mount, events: StageEvents) {
    this.#mount = mount;
    this.#events = events;
  }

  /** Has the next `fit` do its work, as a new renderer needs. */
  restart(): void {
    this.#ratio = 0;
  }

  /** Brings the renderer in line with the page. Returns false if nothing had changed. */
  fit(renderer: Renderer, { pixelRatio }: StageSettings, trim: Trim): boolean {
    if (trim !== this.#trim) this.#takeTrim(trim);
    if (!this.#mount.isStale && this.#ratio === devicePixelRatio) return false;
    this.#ratio = devicePixelRatio;
    const { width, height } = this.#mount.measure();
    const { motes, scale, post } = trim;
    renderer.allowsPost = post;
    const maxPixels = pixelRatio ? Infinity : TIERS[renderer.tier].pixels * scale * scale;
    renderer.resize(width, height, pixelRatio ?? devicePixelRatio * scale, maxPixels);
    const all = renderer.budget.motes;
    this.budget = { ...renderer.budget, motes: Math.max(all * motes, Math.min(all, LEAST_MOTES)) };
    const before = this.size;
    const size = (this.size = { width, height, scale: renderer.stats().scale });
    if (width !== before.width || height !== before.height || size.scale !== before.scale)
      this.#events.onResize?.(size);
    return true;
  }

  #takeTrim(trim: Trim): void {
    const post = trim.post ? '' : ', with no bloom or HDR';
    diagEvent(`The governor set motes to ${trim.motes} and resolution to ${trim.scale}${post}`);
    this.#trim = trim;
    this.restart();
  }
}
