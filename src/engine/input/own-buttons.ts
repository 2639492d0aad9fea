import { validate } from '../core/misuse.ts';
import { type InputState, MAX_BUTTONS, playerInput } from '../core/state/index.ts';
import {
  bindings,
  DEFAULT_BINDINGS,
  isBindable,
  KEY_ACTIONS,
  type KeyAction,
  setBindings,
  withAction,
} from './bindings.ts';
import {
  DEFAULT_PAD_BINDINGS,
  isPadBindable,
  padBindings,
  setPadBindings,
} from './pad-bindings.ts';
import { pressed } from './pressed.ts';

/** What presses a button until the player rebinds it. Each is taken from any action that had it. */
export interface ButtonDefaults {
  /** Values of `KeyboardEvent.code`. */
  keys?: readonly string[];
  /** Indices into `Gamepad.buttons`. */
  pad?: readonly number[];
  /** Values of `MouseEvent.button`. */
  mouse?: readonly number[];
  /** Whether a second thumb holds it, in place of the boost. */
  touch?: boolean;
}

/** A button of a game's own. */
export interface Button {
  readonly name: string;
  /** Whether it is down in the current step, and whether it was up in the step before. */
  readonly isDown: boolean;
  readonly wasPressed: boolean;
  /** Presses or releases it, for an input source of your own. */
  set(input: InputState, isDown: boolean): void;
  /** The mouse's buttons and the thumb, which may be changed. Keys and pads are in the bindings. */
  mouse: readonly number[];
  touch: boolean;
}

/** The game's own buttons. Each has the bit of its index in `InputState.buttons`. */
export const ownButtons: Button[] = [];

/** The bits of the buttons for which something holds. */
export function buttonBits(isDown: (button: Button) => boolean): number {
  let bits = 0;
  for (let i = 0; i < ownButtons.length; i++) if (isDown(ownButtons[i]!)) bits |= 1 << i;
  return bits;
}

/**
 * Adds a button to the input, which captures record and `rebind` knows by its name. Call it once,
 * at the top of a module. A game may have up to seven.
 *
 * @example
 * const fire = defineButton('fire', { keys: ['Space'], pad: [7], mouse: [0] });
 * if (fire.isDown) shoot();
 */
export function defineButton(name: string, defaults: ButtonDefaults = {}): Button {
  const { keys = [], pad = [], mouse = [], touch = false } = defaults;
  const action = name as KeyAction;
  validate(
    typeof name === 'string' && !KEY_ACTIONS.includes(action),
    `A button needs a name of its own, not "${name}".`,
  );
  validate(
    ownButtons.length < MAX_BUTTONS,
    `A game can define ${MAX_BUTTONS} buttons at the most.`,
  );
  validate(
    keys.every(isBindable) && pad.every(isPadBindable),
    `The button "${name}" names a key or a pad's button that cannot be bound.`,
  );

  KEY_ACTIONS.push(action);
  Object.assign(DEFAULT_BINDINGS, withAction(DEFAULT_BINDINGS, action, keys));
  Object.assign(DEFAULT_PAD_BINDINGS, withAction(DEFAULT_PAD_BINDINGS, action, pad));
  setBindings(bindings);
  setPadBindings(padBindings);

  const bit = 1 << ownButtons.length;
  const button: Button = {
    name,
    mouse,
    touch,
    get isDown() {
      return (playerInput.buttons & bit) !== 0;
    },
    get wasPressed() {
      return (pressed().fresh & bit) !== 0;
    },
    set(input, isDown) {
      input.buttons = isDown ? input.buttons | bit : input.buttons & ~bit;
    },
  };
  ownButtons.push(button);
  return button;
}
