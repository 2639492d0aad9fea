import type { Backend } from './backend.ts';
import type { Frame } from './frame/frame.ts';
import type { ParticlePool } from './particles/pool.ts';
import type { Draw, Pass } from './picture/passes.ts';

/** Told of each pass as the CPU issues it. */
export interface PassObserver {
  beginPass?(name: string): void;
  endPass?(name: string, drawCalls: number): void;
}

const VERTICES_PER_QUAD = 6;
const VERTICES_TO_COVER = 3;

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

  run(passes: readonly Pass[], frame: Frame): void {
    this.#picture++;
    for (const pass of passes) {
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
    if ('particles' in pass) return pass.particles !== 'emit' || this.#pool.count('born') > 0;
    for (const { records } of pass.draws)
      if (!records || frame.lists[records].count > 0) return true;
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
    for (const draw of draws) {
      const list = draw.records && frame.lists[draw.records];
      if (list?.count === 0) continue;
      if (draw.source === 'scene' || draw.shader === 'composite') this.#needFresh('scene');
      const first = list ? list.first * VERTICES_PER_QUAD : 0;
      const vertices = list ? list.count * VERTICES_PER_QUAD : VERTICES_TO_COVER;
      this.#backend.draw(draw, first, vertices, this.#claim(draw.target));
      this.#holdsForces ||= draw.target === 'forces';
      drawCalls++;
    }
    return drawCalls;
  }

  #runParticles(stage: 'step' | 'emit' | 'light' | 'screen'): number {
    if (stage === 'step' && this.#holdsForces && this.#claim('forces')) {
      this.#backend.clear('forces');
      this.#holdsForces = false;
    }
    if (stage === 'screen') this.#needFresh('screen');
    return this.#backend.runParticles(stage, this.#pool);
  }
}
