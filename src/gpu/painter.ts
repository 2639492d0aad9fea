import type { Backend } from './backend.ts';
import type { FeatureHost, FeaturePainter } from './feature.ts';
import { BurstList } from './frame/burst-list.ts';
import type { DustPattern, Frame } from './frame/frame.ts';
import type { RecordList } from './frame/record-list.ts';
import type { Tier, TierBudget } from './frame/tiers.ts';
import { install } from './library.ts';
import { Memory } from './memory.ts';
import { ParticlePool } from './particles/pool.ts';
import { type PassObserver, PassRunner } from './pass-runner.ts';
import { Atlas } from './picture/atlas.ts';
import type { Wants } from './picture/passes.ts';
import { Uniforms } from './picture/uniforms.ts';
import { Viewport } from './picture/viewport.ts';
import { Warnings } from './warnings.ts';

/** What a painter tells. */
export interface PainterObserver extends PassObserver {
  /** Something was dropped at a limit. Each cause is told once, and to the console without this. */
  warn?(message: string): void;
}

/** No particle or its descendants outlast this many seconds, so a longer step would change nothing. */
const MAX_DT = 600;

function hasNebula({ backdrop, hiddenParts }: Frame): boolean {
  const { space, nebulaA, nebulaB, nebulaRim, haze, edgeGain } = backdrop;
  return (
    !hiddenParts.has('backdrop') &&
    Boolean(space || nebulaA || nebulaB || nebulaRim || haze || edgeGain)
  );
}

/** Turns a frame into one picture's uploads and passes, the same way for both back ends. */
export class Painter {
  readonly viewport: Viewport;
  readonly memory: Memory;
  readonly atlas: Atlas;
  readonly pool: ParticlePool;
  /** The frame that it last painted. */
  frame: Frame | undefined;
  readonly #gpu: Backend;
  readonly #transparent: boolean;
  readonly #observer: PainterObserver;
  readonly #uniforms: Uniforms;
  readonly #runner: PassRunner;
  readonly #warnings: Warnings;
  readonly #wants: Wants = {
    sky: false,
    dust: false,
    nebula: false,
    dots: false,
    direct: false,
    gathered: false,
    light: false,
  };
  readonly #host: Omit<FeatureHost, 'frame'>;
  readonly #features: FeaturePainter[] = [];
  #lists: readonly { name: string; list: RecordList }[] = [];
  #bakedDust: Readonly<DustPattern> | undefined;

  constructor(
    gpu: Backend,
    tier: Tier,
    budget: TierBudget,
    transparent: boolean,
    observer: PainterObserver,
  ) {
    this.#gpu = gpu;
    this.#transparent = transparent;
    this.#observer = observer;
    this.#uniforms = new Uniforms(gpu.textureUp);
    this.#warnings = new Warnings((message) =>
      observer.warn ? observer.warn(message) : console.warn(message),
    );
    this.viewport = new Viewport(gpu, budget, transparent);
    this.memory = new Memory(gpu);
    this.atlas = new Atlas(gpu, this.memory, this.#uniforms);
    this.pool = new ParticlePool(budget);
    this.#runner = new PassRunner(gpu, this.memory, this.atlas, this.pool, observer);
    const { memory, viewport, pool } = this;
    this.#host = { gpu, memory, viewport, pool, tier, uniforms: this.#uniforms.featureWords };
  }

  /** Begins a frame of the back end's and issues all its work. The caller ends it. */
  paint(frame: Frame, allowsPost: boolean, timesPasses: boolean): void {
    const { viewport, pool } = this;
    const hasNewFeatures = frame !== this.frame || this.#features.length < frame.features.length;
    if (hasNewFeatures) this.#adopt(frame);
    if (
      viewport.prepare(allowsPost && !frame.hiddenParts.has('post'), frame.features, hasNewFeatures)
    )
      this.memory.setView(viewport);
    viewport.show(frame.view);

    this.#observer.beginPass?.('upload');
    for (let i = 0; i < this.#lists.length; i++) {
      const { name, list } = this.#lists[i]!;
      list.dropUnsound();
      this.#warnings.checkList(name, list);
    }
    const dt = Math.min(Math.max(frame.dt, 0), MAX_DT);
    pool.advance(frame, dt, viewport.light.width / viewport.view.width);
    this.#warnings.checkParticles(frame, pool);
    this.#decide(frame);
    this.atlas.follow(frame.images);
    this.#uniforms.write(frame, dt, pool, viewport.view, viewport, this.#wants);
    this.#uniforms.featureWords.fill(0);
    for (const feature of this.#features) feature.prepare(dt);
    this.#gpu.beginFrame(this.#uniforms.floats, timesPasses);
    this.#upload();
    this.#observer.endPass?.('upload', 0);

    this.#runner.run(viewport.passes, frame, this.#wants);
  }

  /** Takes on a frame, or the features that it has gained. */
  #adopt(frame: Frame): void {
    if (frame !== this.frame) {
      // The particles that it has belong to another frame, and this one's plays have made none here.
      this.frame = frame;
      this.pool.lanes.clear();
      frame.player.rewind();
      this.#features.length = 0;
    }
    this.#lists = Object.entries(frame.lists).map(([name, list]) => ({ name, list }));
    install(this.#gpu, frame.features);
    for (const feature of frame.features.slice(this.#features.length))
      this.#features.push(feature.attach({ ...this.#host, frame }));
  }

  #decide(frame: Frame): void {
    const wants = this.#wants;
    const { plan, motes, wideMotes } = this.pool;
    wants.nebula = !this.#transparent && hasNebula(frame);
    const splats = this.#gpu.dots === 'splat';
    const wide = splats ? plan.wide.count : 0;
    wants.dots = plan.dots - wide + motes > 0;
    wants.direct = splats && wants.dots && wide + wideMotes === 0 && !this.viewport.scalesLight;
    wants.gathered = wants.dots && !wants.direct;
    wants.light = wants.gathered || wide > 0;
    const readsSky =
      wants.nebula || frame.planets.count + frame.forces.count + frame.features.length > 0;
    wants.sky = readsSky && !this.memory.resources.has('sky');
    wants.dust =
      (wants.nebula || motes > 0 || plan.hasFlow) && frame.dustPattern !== this.#bakedDust;
    if (wants.dust) this.#bakedDust = frame.dustPattern;
  }

  #upload(): void {
    const { memory, pool } = this;
    for (let i = 0; i < this.#lists.length; i++) {
      const { list } = this.#lists[i]!;
      if (list.count > 0 && !(list instanceof BurstList)) memory.uploadRecords(list);
    }
    if (pool.motes > 0) memory.needMotes(pool.budget.motes);
    memory.fitParticles(pool.plan);
    if (pool.plan.slots === 0) return;
    memory.uploadTable('tables', pool.lanes.tables);
    memory.uploadTable('plan', pool.plan);
  }
}
