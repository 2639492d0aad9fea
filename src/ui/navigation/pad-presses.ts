import type { PadButton, PadState } from '../../engine/index.ts';
import type { Direction } from '../kit/spatial.ts';

/** A stick leans from the first deflection, and keeps leaning down to the second. */
const LEAN = 0.55;
const LET_GO = 0.3;
const FIRST_REPEAT_MS = 380;
const REPEAT_MS = 110;

/** Turns what one pad holds into presses. A direction that is held repeats, as a key does. */
export class PadPresses {
  readonly #held = new Set<PadButton>();
  readonly #fresh: PadButton[] = [];
  #buttons: number[] = [];
  #leaning: Direction | undefined;
  #repeatAt = Infinity;

  /** The presses since the last call. The next call overwrites the list. */
  read(pad: Readonly<PadState>, nowMs: number): readonly PadButton[] {
    const fresh = this.#fresh;
    fresh.length = 0;
    const leaning = this.#leanOf(pad);
    const isNew = leaning !== this.#leaning;
    this.#leaning = leaning;
    if (leaning && (isNew || nowMs >= this.#repeatAt)) {
      fresh.push(leaning);
      this.#repeatAt = nowMs + (isNew ? FIRST_REPEAT_MS : REPEAT_MS);
    }
    for (const button of pad.held) {
      if (!this.#held.has(button) && button !== leaning) fresh.push(button);
    }
    this.#held.clear();
    for (const button of pad.held) this.#held.add(button);
    return fresh;
  }

  /** The index of a button that has gone down since the last call, if any has. */
  readButton(buttons: ReadonlySet<number>): number | undefined {
    if (buttons.size === 0 && this.#buttons.length === 0) return undefined;
    const before = this.#buttons;
    this.#buttons = [...buttons];
    return this.#buttons.find((button) => !before.includes(button));
  }

  /** A stick that is still held from flight, or from the last screen, must not run through this one. */
  stopRepeating(): void {
    this.#repeatAt = Infinity;
  }

  #leanOf({ x, y }: Readonly<PadState>): Direction | undefined {
    const leans = { left: -x, right: x, up: -y, down: y };
    if (this.#leaning && leans[this.#leaning] > LET_GO) return this.#leaning;
    if (Math.max(Math.abs(x), Math.abs(y)) < LEAN) return undefined;
    if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
    return y < 0 ? 'up' : 'down';
  }
}
