import type { KeyAction } from './bindings.ts';
import type { Device, Steering } from './device.ts';
import { buttonBits } from './own-buttons.ts';
import { Pad, type PadState } from './pad.ts';
import { SteeringPicker } from './steering-picker.ts';

export type { PadButton, PadState } from './pad.ts';

/** The pad in each of the browser's slots. */
const slots: (Pad | undefined)[] = [];
const connected: Pad[] = [];
const together: PadState = { x: 0, y: 0, scroll: 0, held: new Set() };
const menuPicker = new SteeringPicker();
let hasHadFocus = false;

/** Plain HTTP may have no such function, and an iframe without the permission throws. */
function listPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

/** Pads report to a page that has lost the focus. An iframe that never had it may still be played. */
function isPageAway(): boolean {
  const hasFocus = globalThis.document?.hasFocus() ?? true;
  hasHadFocus ||= hasFocus;
  return hasHadFocus && !hasFocus;
}

/** Polls the pads, which may come and go. A pad keeps its object; the next call overwrites the list. */
export function readEachPad(): readonly Pad[] {
  const isAway = isPageAway();
  const polled = listPads();
  slots.length = polled.length;
  connected.length = 0;
  for (let i = 0; i < polled.length; i++) {
    const gamepad = polled[i];
    if (!gamepad?.connected) {
      slots[i] = undefined;
      continue;
    }
    if (slots[i]?.id !== gamepad.id) slots[i] = new Pad(gamepad.id);
    slots[i]!.update(gamepad, isAway);
    connected.push(slots[i]!);
  }
  return connected;
}

/** What all the pads together are doing. The result is overwritten by the next call. */
export function readPads(): Readonly<PadState> {
  const pads = readEachPad();
  const leader = menuPicker.pick(pads);
  together.x = leader?.x ?? 0;
  together.y = leader?.y ?? 0;
  together.scroll = 0;
  together.held.clear();
  for (const { scroll, held } of pads) {
    if (Math.abs(scroll) > Math.abs(together.scroll)) together.scroll = scroll;
    for (const button of held) together.held.add(button);
  }
  return together;
}

/** Steering by the left stick, aim by the right, and each action by the buttons that are bound to it. */
export function listenToPads(): Device {
  const picker = new SteeringPicker();
  const aimPicker = new SteeringPicker();
  const steerings: Steering[] = [];
  const aims: Steering[] = [];
  return {
    read(intent) {
      steerings.length = aims.length = 0;
      for (const { steering, aim, held, actions } of readEachPad()) {
        steerings.push(steering);
        intent.boost ||= held.has('boost');
        aims.push(aim);
        intent.buttons |= buttonBits(({ name }) => actions.has(name as KeyAction));
      }
      const leader = picker.pick(steerings);
      intent.x = leader?.x ?? 0;
      intent.y = leader?.y ?? 0;
      Object.assign(intent.aim, aimPicker.pick(aims));
    },
    // Pads are polled, so no release is ever missed.
    releaseAll() {},
  };
}
