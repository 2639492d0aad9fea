import { clamp } from '../../core/math/index.ts';
import type { MusicScene } from '../scene.ts';
import { Arranger, STEPS_PER_BEAT } from './arranger.ts';
import type { Band } from './band.ts';
import type { Theme } from './theme.ts';
import { themeOf } from './themes.ts';

/** Seconds of music that are handed over ahead of time: a shorter stall is not heard. */
export const LOOKAHEAD = 0.3;
/** The most that the pressure falls in a bar, so that a cleared screen does not stop the drums. */
const MAX_FALL_PER_BAR = 0.08;

/** Keeps time by the audio's clock, and changes theme on a beat and pressure on a bar line. */
export class Conductor {
  readonly #band: Band;
  readonly #arrangers = new Map<Theme, Arranger>();
  #current: Arranger | undefined;
  /** The time of the next step. */
  #next = 0;
  #pressure = 0;

  constructor(band: Band) {
    this.#band = band;
  }

  /** Hands the band every step that is due within the lookahead of `now`. */
  update(scene: MusicScene, now: number): void {
    const theme = themeOf(scene);
    let current = this.#current ?? this.#begin(theme, now);

    // Steps that a stall has let pass are dropped, and the beat stays where it was.
    const missed = Math.max(0, Math.ceil((now - this.#next) / current.stepSeconds));
    current.skip(missed);
    this.#next += missed * current.stepSeconds;

    while (this.#next < now + LOOKAHEAD) {
      if (current.theme !== theme && current.step % STEPS_PER_BEAT === 0) {
        current = this.#begin(theme, this.#next);
      }
      if (current.step === 0) {
        this.#pressure = clamp(
          scene.pressure || 0,
          Math.max(0, this.#pressure - MAX_FALL_PER_BAR),
          1,
        );
      }
      current.playStep(this.#next, this.#pressure);
      this.#next += current.stepSeconds;
    }
  }

  #begin(theme: Theme, at: number): Arranger {
    this.#current?.leave(at);
    this.#current = this.#arrangers.get(theme) ?? new Arranger(theme, this.#band);
    this.#arrangers.set(theme, this.#current);
    this.#next = at;
    this.#pressure = 0;
    return this.#current;
  }
}
