import { magnitude } from '../core/math/index.ts';
import { actionAmong, type KeyAction } from './bindings.ts';
import type { Steering } from './device.ts';
import { noteDevice } from './last-device.ts';
import { DEFAULT_PAD_BINDINGS, padBindings } from './pad-bindings.ts';

/** Indices in the W3C standard layout. Face buttons go by position, since makers letter them differently. */
export const PAD_LAYOUT = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  leftBumper: 4,
  rightBumper: 5,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** A button by its place in the standard layout. */
export type PadPlace = keyof typeof PAD_LAYOUT;

/** A button by its place, or the buttons that are bound to boost and to pause (`start`). */
export type PadButton = PadPlace | 'boost' | 'start';

/** What a pad is doing, or all of them together. */
export interface PadState {
  /** The left stick and the direction pad, each -1..1. */
  x: number;
  y: number;
  /** The right stick, downward. */
  scroll: number;
  held: Set<PadButton>;
}

const PLACES = Object.keys(PAD_LAYOUT) as PadPlace[];

/** A non-standard pad lists its buttons by importance, so its first two get these actions. */
const UNKNOWN_PAD_ACTIONS: readonly KeyAction[] = ['boost', 'pause'];

/** The deflections below which a stick is at rest, and from which it is fully over. */
const DEAD_ZONE = 0.24;
const FULL = 0.92;

/** The factor that takes the dead zone out of a deflection, and keeps its direction. */
function deadZoneScale(deflection: number): number {
  if (deflection <= DEAD_ZONE) return 0;
  return Math.min(1, (deflection - DEAD_ZONE) / (FULL - DEAD_ZONE)) / deflection;
}

const isDirectionPad = (button: number): boolean =>
  button >= PAD_LAYOUT.up && button <= PAD_LAYOUT.right;

function actionOfButton(button: number, isStandard: boolean): KeyAction | undefined {
  const action = actionAmong(padBindings, button);
  if (isStandard) return action;
  // Where the standard layout has its direction pad, an unknown pad may have anything.
  if (isDirectionPad(button) && action === actionAmong(DEFAULT_PAD_BINDINGS, button))
    return undefined;
  return action ?? UNKNOWN_PAD_ACTIONS[button];
}

/** One gamepad, judged alone. Its `PadState` is for menus, where buttons keep their places. */
export class Pad implements PadState {
  x = 0;
  y = 0;
  scroll = 0;
  readonly held = new Set<PadButton>();
  /** The indices of the buttons that are down. */
  readonly buttons = new Set<number>();
  /** In flight: the buttons that are bound to directions, or else the left stick. */
  readonly steering: Steering = { x: 0, y: 0 };
  /** The right stick. */
  readonly aim: Steering = { x: 0, y: 0 };
  /** The actions whose buttons are down. */
  readonly actions = new Set<KeyAction>();
  readonly id: string;
  /** Buttons that went down for another window, and count for nothing until they come up. */
  readonly #stale = new Set<number>();
  #hasRested = false;
  #wasPushed = false;

  constructor(id: string) {
    this.id = id;
  }

  /** Takes in a poll. While the page `isAway`, the pad reads as at rest. */
  update({ mapping, axes, buttons }: Gamepad, isAway: boolean): void {
    const isStandard = mapping === 'standard';
    this.#readButtons(buttons, isAway);
    this.#nameButtons(isStandard);

    const [x = 0, y = 0, rightX = 0, rightY = 0] = axes;
    const deflected = deadZoneScale(magnitude(x, y));
    // Pedals and throttles rest at one end of an axis, and would steer for ever.
    this.#hasRested ||= isStandard || deflected === 0;
    const share = this.#hasRested && !isAway ? deflected : 0;
    setDirection(this, this.held, x * share, y * share);
    setDirection(this.steering, this.actions, x * share, y * share);
    this.scroll = isStandard && !isAway ? rightY * deadZoneScale(Math.abs(rightY)) : 0;
    const aimed = isStandard && !isAway ? deadZoneScale(magnitude(rightX, rightY)) : 0;
    this.aim.x = rightX * aimed;
    this.aim.y = rightY * aimed;

    // Only a change counts as use, or a stuck stick would keep `lastDevice` on the gamepad.
    const isPushed = magnitude(x, y) * share > DEAD_ZONE;
    if (isPushed && !this.#wasPushed) noteDevice('gamepad');
    this.#wasPushed = isPushed || (this.#wasPushed && share > 0);
  }

  #readButtons(buttons: readonly GamepadButton[], isAway: boolean): void {
    for (let i = 0; i < buttons.length; i++) {
      const { pressed } = buttons[i]!;
      if (!pressed) this.#stale.delete(i);
      else if (isAway) this.#stale.add(i);
      if (!pressed || this.#stale.has(i)) this.buttons.delete(i);
      else if (!this.buttons.has(i)) {
        this.buttons.add(i);
        noteDevice('gamepad');
      }
    }
  }

  #nameButtons(isStandard: boolean): void {
    this.held.clear();
    this.actions.clear();
    for (const place of PLACES) {
      const button = PAD_LAYOUT[place];
      if (this.buttons.has(button) && (isStandard || !isDirectionPad(button))) this.held.add(place);
    }
    for (const button of this.buttons) {
      const action = actionOfButton(button, isStandard);
      if (action) this.actions.add(action);
    }
    if (this.actions.has('boost')) this.held.add('boost');
    if (this.actions.has('pause')) this.held.add('start');
  }
}

/** Points `steering` by the direction buttons that are down, or with none, by the stick. */
function setDirection(
  steering: Steering,
  down: ReadonlySet<string>,
  stickX: number,
  stickY: number,
): void {
  const x = Number(down.has('right')) - Number(down.has('left'));
  const y = Number(down.has('down')) - Number(down.has('up'));
  const isByButtons = x !== 0 || y !== 0;
  steering.x = isByButtons ? x : stickX;
  steering.y = isByButtons ? y : stickY;
}
