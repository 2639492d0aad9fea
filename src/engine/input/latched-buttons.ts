/** Buttons that are down. A press lasts until `markSeen`, so that no tap falls between two steps. */
export class LatchedButtons<Button> {
  readonly #held = new Set<Button>();
  readonly #unseen = new Set<Button>();

  press(button: Button): void {
    this.#held.add(button);
    this.#unseen.add(button);
  }

  release(button: Button): void {
    this.#held.delete(button);
  }

  readonly isDown = (button: Button): boolean => this.#held.has(button) || this.#unseen.has(button);

  /** Marks every press so far as seen by a step. */
  markSeen(): void {
    this.#unseen.clear();
  }

  releaseAll(): void {
    this.#held.clear();
    this.markSeen();
  }
}
