import { DEVICE_CAPS } from '../../engine/platform/device-caps.ts';
import { LOW_PERF_KEY, resolvePerfFlags } from '../../engine/platform/perf-flags.ts';
import { loadFlag } from '../../engine/platform/storage.ts';
import { urlReader, urlSwitch } from '../../engine/platform/url-params.ts';
import type { Profiler, Stage, StageSettings } from '../../stage/index.ts';
import type { ProfileStore } from '../../ui/profile/store.ts';
import type { PictureChoices, PictureControls } from '../../ui/shell.ts';
import { describePicture } from './picture-words.ts';
import { RUN_PROFILE } from './profiling.ts';

const CHOICES = ['renderer', 'quality', 'lowPerf', 'frameCap'] as const;

/**
 * The one home of the choices about the picture, which Settings and the overlay both show and change.
 * The URL outranks the profile until the player chooses.
 */
export class Picture implements PictureControls {
  choices: Readonly<PictureChoices>;
  readonly #store: ProfileStore;
  #stage: Stage | undefined;
  #profiler: Profiler | undefined;

  constructor(store: ProfileStore, search: string) {
    this.#store = store;
    let stored = { ...store.profile.settings };
    const { renderer, quality } = resolvePerfFlags(DEVICE_CAPS, search);
    const lowPerf = urlReader(search, () => {})('lowPerf', urlSwitch);
    this.choices = {
      renderer: renderer ?? stored.renderer,
      quality: quality ?? stored.quality,
      lowPerf: lowPerf ?? loadFlag(LOW_PERF_KEY) ?? stored.lowPerf,
      frameCap: stored.frameCap,
    };
    // Another tab or an import can change the profile too.
    store.subscribe(() => {
      const before = stored;
      stored = { ...store.profile.settings };
      const changed = CHOICES.filter((name) => stored[name] !== before[name]);
      this.#apply(Object.fromEntries(changed.map((name) => [name, stored[name]])));
    });
  }

  /** The choices, under the stage's names for them. */
  get settings(): Partial<StageSettings> {
    const { renderer, quality, lowPerf, frameCap } = this.choices;
    return { backend: renderer, tier: quality, lowPower: lowPerf, frameCap };
  }

  /** Takes charge of a stage, and starts its profiler. */
  async attach(stage: Stage): Promise<Profiler> {
    this.#stage = stage;
    this.#apply({});
    return (this.#profiler = await stage.loadProfiler({
      ...RUN_PROFILE,
      choose: ({ backend, tier }) =>
        this.choose(backend === undefined ? { quality: tier } : { renderer: backend }),
    }));
  }

  choose(changes: Partial<PictureChoices>): void {
    this.#apply(changes);
    this.#store.update(({ settings }) => Object.assign(settings, changes));
  }

  describe(): ReturnType<PictureControls['describe']> {
    const stage = this.#stage;
    if (!stage) return { what: 'Starting to draw', why: 'This takes a moment.' };
    const { backend, tier } = stage.renderer;
    return describePicture({ backend, tier, reason: stage.reason }, stage.trim, stage.measured);
  }

  toggleProfiler(): void {
    this.#profiler?.show(this.#profiler.view === 'off' ? 'compact' : 'off');
  }

  #apply(changes: Partial<PictureChoices>): void {
    this.choices = { ...this.choices, ...changes };
    // The stage's `onFailure` tells the player if nothing can draw.
    this.#stage?.configure(this.settings).catch(() => {});
  }
}
