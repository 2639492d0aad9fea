import { EFFECT_LIMITS } from './effects/format.ts';
import type { Frame } from './frame/frame.ts';
import { MAX_DOT_RADIUS } from './frame/layout.ts';
import type { RecordList } from './frame/record-list.ts';
import type { ParticlePool } from './particles/pool.ts';

/** Says, once for each cause, what a picture has lost to a limit. */
export class Warnings {
  readonly #warn: (message: string) => void;
  readonly #said = new Set<string>();

  constructor(warn: (message: string) => void) {
    this.#warn = warn;
  }

  checkList(name: string, list: RecordList): void {
    if (list.dropped > list.unsound && this.#isNew(name))
      this.#warn(`A frame's ${name} holds ${list.capacity} records; the rest are dropped.`);
    if (list.unsound > 0 && this.#isNew('unsound'))
      this.#warn(`A record in a frame's ${name} had a number that is not finite, and was dropped.`);
  }

  checkParticles(frame: Frame, { dropped, budget, births, moteRadius }: ParticlePool): void {
    if (dropped.cues > 0) this.#spent('budget.cues', budget.cues);
    if (dropped.effects > 0) this.#spent('budget.effects', budget.effects);
    if (dropped.plays > 0) this.#spent('budget.plays', budget.plays);
    if (births.hasCutLife && this.#isNew('life'))
      this.#warn(`A burst's life was cut to the limit of ${EFFECT_LIMITS.life} s.`);
    if (frame.player.dropped > 0 && this.#isNew('play'))
      this.#warn(
        'A play was dropped: one of its numbers is out of range, or too many are in emitter space.',
      );
    if (moteRadius > MAX_DOT_RADIUS && this.#isNew('motes'))
      this.#warn(
        `Motes are drawn no wider than ${MAX_DOT_RADIUS} px; play an effect for larger ones.`,
      );
  }

  #spent(name: string, slots: number): void {
    if (this.#isNew(name))
      this.#warn(`All ${slots} slots of ${name} are in use, so the oldest particles are dropped.`);
  }

  #isNew(cause: string): boolean {
    return !this.#said.has(cause) && Boolean(this.#said.add(cause));
  }
}
