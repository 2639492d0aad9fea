/** Physical keys, and how far each moves the choice. */
const MOVES: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  KeyA: -1,
  KeyW: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  KeyD: 1,
  KeyS: 1,
};

/** Buttons of which exactly one is chosen, by the keys, by focus or by the pointer. */
export interface Menu {
  /** Chooses and focuses a button, by default the first. Its screen must be showing. */
  reset(index?: number): void;
  /** The place of the button that is chosen. */
  chosen(): number;
  /** Moves the choice, or presses it on Enter or Space. Returns whether the key was the menu's. */
  onKey(event: KeyboardEvent): boolean;
}

/** Makes a menu of buttons that are already laid out. */
export function createMenu(buttons: readonly HTMLButtonElement[]): Menu {
  let chosen = 0;
  const choose = (index: number): void => {
    chosen = index;
    buttons.forEach((button, i) => button.classList.toggle('is-chosen', i === index));
    buttons[index]?.focus();
  };

  buttons.forEach((button, index) => {
    button.addEventListener('focus', () => choose(index));
    // A pointer with a button down is still steering, not choosing.
    button.addEventListener('pointermove', (event) => {
      if (event.buttons === 0 && index !== chosen) choose(index);
    });
  });

  return {
    reset: (index = 0) => choose(index),
    chosen: () => chosen,
    onKey({ code, key }) {
      const move = MOVES[code];
      if (move) choose((chosen + move + buttons.length) % buttons.length);
      else if (key === 'Enter' || code === 'Space') buttons[chosen]?.click();
      else return false;
      return true;
    },
  };
}
