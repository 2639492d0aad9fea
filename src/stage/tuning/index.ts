import { diagEvent } from '../../engine/diag/logs.ts';
import { DEVICE_CAPS } from '../../engine/platform/device-caps.ts';
import type { BackendFlags, Renderer } from '../../gpu/index.ts';
import type { StageOptions, StageSettings } from '../options.ts';
import { type Fit, loadFit, saveFit } from './fit.ts';
import { freedomOf } from './freedom.ts';
import { Tuner } from './tuner.ts';

/** A stage's tuner, with what binds it, what it remembers, and what it says. */
export class Tuning {
  readonly tuner = new Tuner();
  /** Whether frames are timed and the picture trimmed. */
  isOn = false;
  readonly #options: StageOptions;
  /** The last that the stage has acted on. */
  #followed: Fit | undefined;

  constructor(options: StageOptions) {
    this.#options = options;
  }

  /** Takes note of the settings. The device must have been probed. */
  follow(settings: StageSettings): void {
    const { governed = true, remember } = this.#options;
    const { tuner } = this;
    const freedom = governed ? freedomOf(settings, DEVICE_CAPS) : undefined;
    this.isOn = governed && !(settings.manual || settings.tier || settings.pixelRatio);
    Object.assign(tuner.conditions, { freedom, isBusy: settings.busy });
    if (freedom && remember) tuner.fit ??= loadFit(remember);
    if (tuner.fit && freedom?.tiers.includes(tuner.fit.tier) === false) tuner.fit = undefined;
    this.#followed = tuner.fit;
  }

  /** What measuring has chosen, in the terms of `chooseBackend`. It is empty while the probe's guess stands. */
  get flags(): BackendFlags {
    const { fit, conditions } = this.tuner;
    if (!fit || !conditions.freedom) return {};
    const { tier, backend, cause } = fit;
    return {
      ...(cause && {
        lowPerf: tier === 'low',
        quality: tier,
        qualityReason: `as the ${cause.tier} tier measured ${cause.fps} fps`,
      }),
      ...(conditions.freedom.mayChangeBackend && { faster: backend ?? undefined }),
    };
  }

  /** The latest reading as a sentence, or nothing before there is one. */
  get measured(): string {
    if (!this.tuner.reading) return '';
    const { fps, gpuMs } = this.tuner.reading;
    const timed = gpuMs > 0 ? `, with ${gpuMs.toFixed(1)} ms a frame on the GPU` : '';
    return `Measured ${Math.round(fps)} fps${timed}.`;
  }

  /** Stores and logs a fit that has changed, and says whether it calls for another renderer. */
  review({ tier }: Renderer): boolean {
    const { fit } = this.tuner;
    const before = this.#followed;
    if (!fit || fit === before) return false;
    this.#followed = fit;
    if (this.#options.remember) saveFit(this.#options.remember, fit);
    const isMoved = fit.tier !== tier || fit.backend !== (before?.backend ?? null);
    if (isMoved) diagEvent(`${this.measured} Moving to ${fit.backend ?? `the ${fit.tier} tier`}`);
    return isMoved;
  }
}
