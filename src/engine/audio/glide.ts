/**
 * Eases an `AudioParam` after a value that may change in any frame. `setTargetAtTime` starts from
 * wherever the last one had got to, so it needs no `cancelAndHoldAtTime`, which Firefox lacks.
 */
export class Glide {
  readonly #param: AudioParam;
  readonly #seconds: number;
  #target: number | null = null;

  /** `seconds` is the time constant. */
  constructor(param: AudioParam, seconds: number) {
    this.#param = param;
    this.#seconds = seconds;
  }

  /** The first target is set at once. One that is unchanged, or not finite, is ignored. */
  to(target: number, at: number): void {
    if (target === this.#target || !Number.isFinite(target)) return;
    if (this.#target === null) this.#param.value = target;
    else this.#param.setTargetAtTime(target, at, this.#seconds);
    this.#target = target;
  }
}
