import type { Backend, Kernel } from './backend.ts';
import type { Frame } from './frame/frame.ts';
import { RECORD_WORDS, SHAPE, SLOTS_PER_ROW, SPRITE } from './frame/layout.ts';
import type { RecordList } from './frame/record-list.ts';
import { SpriteLayer } from './frame/sprite-layer.ts';
import type { Memory } from './memory.ts';
import type { ParticlePool } from './particles/pool.ts';
import type { Atlas } from './picture/atlas.ts';
import type { Draw, ParticleStage, Pass, Target, Wants } from './picture/passes.ts';

/** Told of each pass as the CPU issues it. */
export interface PassObserver {
  beginPass?(name: string): void;
  endPass?(name: string, drawCalls: number): void;
}

/** The fewest images in a row that are worth a draw call of their own. */
const MIN_IMAGES = 64;

/** Walks a list of passes, leaves out those with nothing to do, and sees that no target is stale. */
export class PassRunner {
  readonly #gpu: Backend;
  readonly #memory: Memory;
  readonly #atlas: Atlas;
  readonly #pool: ParticlePool;
  readonly #observer: PassObserver;
  /** The number of the last picture that wrote each target. */
  readonly #writtenIn = new Map<Target, number>();
  #picture = 0;
  #frame!: Frame;
  #wants!: Wants;

  constructor(
    gpu: Backend,
    memory: Memory,
    atlas: Atlas,
    pool: ParticlePool,
    observer: PassObserver,
  ) {
    this.#gpu = gpu;
    this.#memory = memory;
    this.#atlas = atlas;
    this.#pool = pool;
    this.#observer = observer;
  }

  /** Draws one picture. */
  run(passes: readonly Pass[], frame: Frame, wants: Wants): void {
    this.#picture++;
    this.#frame = frame;
    this.#wants = wants;
    for (let i = 0; i < passes.length; i++) {
      const pass = passes[i]!;
      if ((pass.part && frame.hiddenParts.has(pass.part)) || !this.#hasWork(pass)) continue;
      this.#observer.beginPass?.(pass.name);
      this.#gpu.beginPass(pass.name);
      let drawCalls: number;
      if ('draws' in pass) drawCalls = this.#runDraws(pass.draws);
      else if ('quads' in pass) drawCalls = this.#runQuads(pass);
      else drawCalls = this.#runStage(pass.stage, pass.target);
      this.#gpu.endPass();
      this.#observer.endPass?.(pass.name, drawCalls);
    }
    this.#needFresh('screen');
  }

  #hasWork(pass: Pass): boolean {
    const { plan, motes } = this.#pool;
    if ('draws' in pass) {
      if (pass.part === 'forces' && plan.slots + motes + this.#frame.features.length === 0)
        return false;
      for (let i = 0; i < pass.draws.length; i++) if (this.#isWanted(pass.draws[i]!)) return true;
      return false;
    }
    if ('quads' in pass) {
      for (let i = 0; i < plan.batchCount; i++)
        if (plan.batches[i]!.layer === pass.layer) return true;
      return false;
    }
    switch (pass.stage) {
      case 'emit':
        return plan.born > 0;
      case 'step':
        return plan.slots > 0 || (motes > 0 && this.#gpu.dots === 'points');
      case 'children':
        return plan.generations > 0;
      case 'billboards':
        return plan.batchCount > 0;
      case 'dots':
        return this.#wants.dots;
    }
  }

  #isWanted({ when, records }: Draw): boolean {
    if (when) return typeof when === 'string' ? this.#wants[when] : when();
    if (records === 'wide motes') return this.#pool.wideMotes > 0;
    return this.#listOf(records)?.count !== 0;
  }

  #listOf(records: Draw['records']): { first: number; count: number } | undefined {
    if (records === 'wide dots') return this.#pool.plan.wide;
    if (records === 'wide motes') return undefined;
    return typeof records === 'string' ? this.#frame.lists[records] : records;
  }

  /** Sees that a target exists, marks it as written, and says whether this is the first time in the picture. */
  #claim(target: Target): boolean {
    if (this.#writtenIn.get(target) === this.#picture) return false;
    this.#writtenIn.set(target, this.#picture);
    if (target !== 'screen') this.#memory.need(target);
    return true;
  }

  /** Empties a target that is about to be read, if no pass has drawn to it. */
  #needFresh(target: Target): void {
    if (this.#claim(target)) this.#gpu.clear(target);
  }

  #runDraws(draws: readonly Draw[]): number {
    let drawCalls = 0;
    for (let i = 0; i < draws.length; i++) {
      const draw = draws[i]!;
      if (!this.#isWanted(draw)) continue;
      if (draw.reads) this.#needFresh(draw.reads);
      if (draw.keeps) this.#claim(draw.target);
      const list = this.#listOf(draw.records);
      if (list instanceof SpriteLayer) drawCalls += this.#drawSprites(draw, list);
      else if (list) drawCalls += this.#drawQuads(draw, list.first, list.count, 0);
      else {
        const quads = draw.records === 'wide motes' ? this.#pool.wideMotes : 0;
        this.#gpu.draw(draw, 0, quads, this.#claim(draw.target), 0);
        drawCalls++;
      }
    }
    return drawCalls;
  }

  /**
   * Draws sprites in order. A draw ends where the page changes, and each long stretch of images goes
   * to the leaner shader, if there is one.
   */
  #drawSprites(draw: Draw, { words, first, count }: RecordList): number {
    let drawCalls = 0;
    let drawn = 0;
    let page = 0;
    let images = 0;
    for (let i = 0; i <= count; i++) {
      const shape = i < count ? words[i * RECORD_WORDS + SPRITE.shape]! : SHAPE.glow;
      const isImage = shape <= SHAPE.image;
      if (isImage && shape + page === 0) {
        images++;
        continue;
      }
      if (draw.forImages && images >= MIN_IMAGES) {
        drawCalls += this.#drawQuads(draw, first + drawn, i - images - drawn, page);
        drawCalls += this.#drawQuads(draw.forImages, first + i - images, images, page);
        drawn = i;
      }
      if (isImage || i === count) {
        drawCalls += this.#drawQuads(draw, first + drawn, i - drawn, page);
        drawn = i;
      }
      if (isImage) page = (0 - shape) | 0;
      images = Number(isImage);
    }
    return drawCalls;
  }

  #runQuads({ layer, quads }: Extract<Pass, { quads: unknown }>): number {
    const { batches, batchCount } = this.#pool.plan;
    let drawCalls = 0;
    for (let i = 0; i < batchCount; i++) {
      const { blend, first, count, page } = batches[i]!;
      if (batches[i]!.layer === layer)
        drawCalls += this.#drawQuads(quads[blend], first, count, page);
    }
    return drawCalls;
  }

  #drawQuads(draw: Draw, first: number, count: number, page: number): number {
    if (count === 0) return 0;
    this.#atlas.need(page);
    this.#memory.needIndices(first + count);
    const clear = this.#claim(draw.target);
    this.#gpu.draw(draw, first, count, clear, page);
    return 1;
  }

  #runStage(stage: ParticleStage, target: Target = 'screen'): number {
    const { plan, motes } = this.#pool;
    switch (stage) {
      case 'emit':
        return this.#runKernel('emit', plan.bornFirst, plan.born);
      case 'step':
        return this.#runKernel('step', 0, plan.slots) + this.#gpu.stepMotes(motes);
      case 'children':
        for (let i = 0; i < plan.generations; i++) this.#runKernel('children', 0, plan.slots);
        return plan.generations;
      case 'billboards':
        return this.#runKernel('billboards', 0, plan.slots - plan.dots);
      case 'dots': {
        const wide = target === 'sums' ? plan.wide.count : 0;
        return this.#gpu.drawDots(target, plan.dots - wide, motes, this.#claim(target));
      }
    }
  }

  /** `first` is the start of a row. */
  #runKernel(kernel: Kernel, first: number, count: number): number {
    if (count === 0) return 0;
    const output = kernel === 'billboards' ? 'quads' : 'particles';
    const drawCalls = this.#gpu.runKernel(kernel, output, first, count);
    this.#gpu.mirror(output, first / SLOTS_PER_ROW, Math.ceil(count / SLOTS_PER_ROW));
    return drawCalls;
  }
}
