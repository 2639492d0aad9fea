import type { Screen } from '../screens/screen.ts';

/** Milliseconds within which a second press is the tail of a double one. */
const DOUBLE_MS = 350;
/** Milliseconds that a player in flight needs to see that a screen has broken in. */
const REACTION_MS = 500;

/** The name of every press by mouse, pen or finger. */
export const POINTER = 'pointer';

/** A press by any device. */
export interface Press {
  /** Presses of one key or button share it. */
  name: string;
  /** When it went down, on the clock of `performance.now()`. */
  at: number;
  /** A player in flight makes such presses all the time. */
  isOfFlight: boolean;
}

/**
 * Refuses presses that were meant for what was on the screen a moment ago. While it is up, the
 * root's `data-guard` is set, and the style sheet takes the controls out of the pointer's way.
 */
export class PressGuard {
  readonly #root: HTMLElement;
  #screen: Screen | null | undefined;
  #last = { name: '', takenAt: -Infinity };
  /** The control that the last press worked, and what it said then. */
  #pressed: { control: Element; label: string | null } | undefined;
  /** The press that changed the screen, until another comes. */
  #doubled = '';
  #doubleUntil = 0;
  #flightUntil = 0;
  #lowering: ReturnType<typeof setTimeout> | undefined;

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  /** Whether a press may act. One that may is remembered, so that its double can be refused. */
  admits({ name, at, isOfFlight }: Press): boolean {
    if (isOfFlight && at < this.#flightUntil) return false;
    if ((name === POINTER || name === this.#doubled) && at < this.#doubleUntil) return false;
    this.#last = { name, takenAt: performance.now() };
    this.#doubled = '';
    this.#pressed = undefined;
    return true;
  }

  /** Notes the control that is being pressed, before it acts. */
  notePressed(control: Element): void {
    if (this.#isLastRecent()) this.#pressed = { control, label: control.textContent };
  }

  /** Goes up if the screen is a new one, or the control just pressed has gone or says something else. */
  watch(screen: Screen | null): void {
    const previous = this.#screen;
    this.#screen = screen;
    if (previous === undefined) return;
    if (screen !== previous) this.#raise(screen?.interrupts ? REACTION_MS : 0);
    else if (this.#hasPressedChanged()) this.#raise(0);
  }

  #isLastRecent(): boolean {
    return performance.now() - this.#last.takenAt < DOUBLE_MS;
  }

  #hasPressedChanged(): boolean {
    if (!this.#pressed) return false;
    const { control, label } = this.#pressed;
    if (!control.isConnected || control.closest('[hidden]') || control.textContent !== label)
      return true;
    if (!this.#isLastRecent()) this.#pressed = undefined;
    return false;
  }

  #raise(flightMs: number): void {
    const now = performance.now();
    // A slow device may take longer over the new screen than a double press lasts.
    this.#doubled = this.#pressed || this.#isLastRecent() ? this.#last.name : '';
    this.#pressed = undefined;
    this.#doubleUntil = now + DOUBLE_MS;
    this.#flightUntil = flightMs > 0 ? now + flightMs : 0;
    const { dataset } = this.#root;
    dataset.guard = '';
    clearTimeout(this.#lowering);
    this.#lowering = setTimeout(() => delete dataset.guard, Math.max(DOUBLE_MS, flightMs));
  }
}
