import type { Backend } from './backend.ts';
import type { Frame } from './frame/frame.ts';
import { RECORD_WORDS, SPRITE } from './frame/layout.ts';
import type { RecordList } from './frame/record-list.ts';
import { SHAPE } from './frame/sprite-layer.ts';
import type { ParticlePool } from './particles/pool.ts';
import { BAKES, type Draw, type ParticleStage, type Pass } from './picture/passes.ts';

/** Told of each pass as the CPU issues it. */
export interface PassObserver {
  beginPass?(name: string): void;
  endPass?(name: string, drawCalls: number): void;
}

const VERTICES_PER_QUAD = 6;
const VERTICES_TO_COVER = 3;
/** The fewest images in a row that are worth a draw call of their own. */
const LEAST_IMAGES = 64;

/** Walks a list of passes, leaves out those with nothing to do, and sees that no target is stale. */
export class PassRunner {
  readonly #backend: Backend;
  readonly #pool: ParticlePool;
  readonly #observer: PassObserver;
  /** The number of the last picture that wrote each target. */
  readonly #writtenIn = new Map<Draw['target'], number>();
  #picture = 0;
  /** Whether the force texture may hold anything but zeros. */
  #holdsForces = false;

  constructor(backend: Backend, pool: ParticlePool, observer: PassObserver) {
    this.#backend = backend;
    this.#pool = pool;
    this.#observer = observer;
  }

  /** Draws one picture. Before the first, it bakes the textures that the passes read. */
  run(passes: readonly Pass[], frame: Frame): void {
    if (this.#picture++ === 0)
      for (const bake of BAKES) this.#backend.draw(bake, 0, VERTICES_TO_COVER, true);
    for (let i = 0; i < passes.length; i++) {
      const pass = passes[i]!;
      if (frame.hiddenParts.has(pass.part) || !this.#hasWork(pass, frame)) continue;
      this.#observer.beginPass?.(pass.name);
      this.#backend.beginPass(pass.name);
      const drawCalls =
        'draws' in pass ? this.#runDraws(pass.draws, frame) : this.#runParticles(pass.particles);
      this.#backend.endPass();
      this.#observer.endPass?.(pass.name, drawCalls);
    }
    this.#needFresh('screen');
  }

  #hasWork(pass: Pass, frame: Frame): boolean {
    const isForParticles = pass.part === 'particles' || pass.part === 'forces';
    if (isForParticles && this.#pool.count('live') === 0) return false;
    if ('particles' in pass)
      return this.#pool.countFor(pass.particles, this.#backend.particles) > 0;
    for (let i = 0; i < pass.draws.length; i++) {
      const { records } = pass.draws[i]!;
      if (!records || frame.lists[records].count > 0) return true;
    }
    return false;
  }

  /** Marks a target as written, and says whether this is the first time in the frame. */
  #claim(target: Draw['target']): boolean {
    const isFirst = this.#writtenIn.get(target) !== this.#picture;
    this.#writtenIn.set(target, this.#picture);
    return isFirst;
  }

  /** Empties a target that is about to be read, if no pass has drawn to it. */
  #needFresh(target: Draw['target']): void {
    if (this.#claim(target)) this.#backend.clear(target);
  }

  #runDraws(draws: readonly Draw[], frame: Frame): number {
    let drawCalls = 0;
    for (let i = 0; i < draws.length; i++) {
      const draw = draws[i]!;
      const list = draw.records && frame.lists[draw.records];
      if (list?.count === 0) continue;
      if (draw.source === 'scene' || draw.shader === 'composite') this.#needFresh('scene');
      this.#holdsForces ||= draw.target === 'forces';
      if (list) drawCalls += this.#drawRecords(draw, list);
      else {
        this.#backend.draw(draw, 0, VERTICES_TO_COVER, this.#claim(draw.target));
        drawCalls++;
      }
    }
    return drawCalls;
  }

  /** Draws a list in order, giving each long stretch of images to the leaner shader, if there is one. */
  #drawRecords(draw: Draw, list: RecordList): number {
    const { words, count } = list;
    let drawCalls = 0;
    let drawn = 0;
    for (let end = 0, start = 0; draw.forImages && end <= count; end++) {
      if (end < count && words[end * RECORD_WORDS + SPRITE.shape] === SHAPE.image) continue;
      if (end - start >= LEAST_IMAGES) {
        drawCalls +=
          this.#drawSome(draw, list, drawn, start) +
          this.#drawSome(draw.forImages, list, start, end);
        drawn = end;
      }
      start = end + 1;
    }
    return drawCalls + this.#drawSome(draw, list, drawn, count);
  }

  #drawSome(draw: Draw, list: RecordList, from: number, to: number): number {
    if (to === from) return 0;
    const first = (list.first + from) * VERTICES_PER_QUAD;
    this.#backend.draw(draw, first, (to - from) * VERTICES_PER_QUAD, this.#claim(draw.target));
    return 1;
  }

  #runParticles(stage: ParticleStage): number {
    if (this.#holdsForces && this.#claim('forces')) {
      this.#backend.clear('forces');
      this.#holdsForces = false;
    }
    if (stage === 'screen') this.#needFresh('screen');
    return this.#backend.runParticles(stage, this.#pool);
  }
}
