import { formatMs } from '../../engine/diag/format.ts';
import { diagEvent } from '../../engine/diag/index.ts';
import type { Part } from '../../gpu/index.ts';
import type { Pass } from '../loop.ts';
import type { Subject } from './types.ts';

/** A part stays on, and then off, for at least this long and this many pictures. Faster would flash. */
const TURN = { ms: 400, pictures: 3 };

const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1]!;

/**
 * Estimates each part's time on a GPU that has no timer. It waits for every picture to finish, which
 * shows that picture's time even at a full frame rate, and compares those with a part on and off.
 */
export class Estimator {
  /** Each part's ms, and under `'frame'` the whole picture's. */
  readonly ms = new Map<Part | 'frame', number>();
  isMeasuring = false;
  readonly #subject: Subject;
  /** The part that is switched off for its turn. */
  #hidden: Part | undefined;
  /** Takes the time of the next picture. */
  #onPicture: ((ms: number) => void) | undefined;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  /** Measures those of the parts that are on, one after another. */
  async measure(parts: readonly Part[]): Promise<void> {
    if (this.isMeasuring) return;
    const { hiddenParts } = this.#subject.stage.frame;
    this.isMeasuring = true;
    this.ms.clear();
    const wholes = [await this.#timeTurn()];
    for (const part of parts.filter((each) => !hiddenParts.has(each))) {
      hiddenParts.add((this.#hidden = part));
      const without = await this.#timeTurn();
      this.restore();
      wholes.push(await this.#timeTurn());
      // Against the turns on both sides, so that a scene that grows busier is not laid to the part.
      this.ms.set(part, Math.max(0, (wholes.at(-2)! + wholes.at(-1)!) / 2 - without));
    }
    this.ms.set('frame', median(wholes));
    this.isMeasuring = false;
    const figures = [...this.ms].map(([part, ms]) => `${part} ${formatMs(ms)}`);
    diagEvent(`Estimated ms, by switching each part off: ${figures.join(', ')}`);
  }

  /** Switches on the part that is off for its turn, if one is. */
  restore(): void {
    if (this.#hidden) this.#subject.stage.frame.hiddenParts.delete(this.#hidden);
    this.#hidden = undefined;
  }

  /** A frame's passes, with its drawing timed while a measurement is under way. */
  watch(passes: readonly Pass[]): readonly Pass[] {
    if (!this.isMeasuring) return passes;
    return passes.map((pass) =>
      pass.name === 'render' ? { name: pass.name, run: () => this.#timeDrawing(pass) } : pass,
    );
  }

  async #timeTurn(): Promise<number> {
    const times: number[] = [];
    const end = performance.now() + TURN.ms;
    while (times.length <= TURN.pictures || performance.now() < end)
      times.push(await new Promise((resolve) => (this.#onPicture = resolve)));
    // The first also holds the cost of the switch.
    return median(times.slice(1));
  }

  #timeDrawing(drawing: Pass): void {
    const report = this.#onPicture;
    // The last picture has not finished, and one behind it would be charged with the wait.
    if (!report) return;
    this.#onPicture = undefined;
    const { renderer } = this.#subject.stage;
    const gl = renderer.backend === 'webgl2' && this.#subject.canvas()?.getContext('webgl2');
    // WebGL2 tells of a finished picture only at some later task, but reading a pixel waits for it.
    const wait = (): unknown =>
      gl && gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    wait();
    const start = performance.now();
    drawing.run();
    wait();
    const end = (): void => report(performance.now() - start);
    if (gl) end();
    else void renderer.finished().then(end);
  }
}
