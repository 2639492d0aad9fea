import {
  actionAmong,
  bindingCode,
  DEFAULT_BINDINGS,
  DEFAULT_PAD_BINDINGS,
  isBindable,
  isPadBindable,
  KEY_ACTIONS,
  type KeyAction,
  keyLabel,
  lastDevice,
  rebind,
} from '../../../engine/index.ts';
import { onDeviceChange } from '../../kit/device.ts';
import { html } from '../../kit/dom.ts';
import { choose, onPadButton, preferred } from '../../kit/focus.ts';
import type { Widget } from '../../kit/live.ts';
import { padLabel } from '../../kit/pad-labels.ts';
import { button, namedValues } from '../../kit/parts.ts';
import { howTo } from '../../kit/prompts.ts';
import type { Settings } from '../../profile/settings.ts';
import type { Shell } from '../../shell.ts';
import { pageRow } from '../row.ts';

const NAMES: Record<KeyAction, string> = {
  up: 'Fly up',
  left: 'Fly left',
  down: 'Fly down',
  right: 'Fly right',
  boost: 'Boost',
  pause: 'Pause',
};

/** The keys, or a pad's buttons, as the settings hold them. */
interface Bindable<Code> {
  read(settings: Settings): Record<KeyAction, Code[]>;
  write(settings: Settings, bindings: Record<KeyAction, Code[]>): void;
  label(code: Code): string;
  accepts(code: Code): boolean;
  prompt: string;
  refusal: string;
}

const KEYS: Bindable<string> = {
  read: (settings) => settings.bindings,
  write: (settings, bindings) => void (settings.bindings = bindings),
  label: keyLabel,
  accepts: isBindable,
  prompt: 'Press a key',
  refusal: 'The menus or the browser need that key.',
};

const PAD: Bindable<number> = {
  read: (settings) => settings.padBindings,
  write: (settings, bindings) => void (settings.padBindings = bindings),
  label: padLabel,
  accepts: isPadBindable,
  prompt: 'Press one',
  refusal: 'The system needs that button.',
};

/** The rows show the bindings of the device in the player's hands. */
const deviceInHand = (): Bindable<string | number> => (lastDevice === 'gamepad' ? PAD : KEYS);

function bind<Code extends string | number>(
  shell: Shell,
  device: Bindable<Code>,
  [action, shownSlot]: [KeyAction, number],
  code: Code,
): void {
  if (!device.accepts(code)) return shell.notify(device.refusal);
  const bindings = device.read(shell.store.profile.settings);
  // The slot may have been chosen with the other device, which has more of them.
  const slot = Math.min(shownSlot, bindings[action].length - 1);
  const loser = actionAmong(bindings, code);
  const displaced = device.label(bindings[action][slot]!);
  shell.store.update(({ settings }) =>
    device.write(settings, rebind(device.read(settings), action, slot, code)),
  );
  if (loser && loser !== action)
    shell.notify(`${device.label(code)} was in use. ${NAMES[loser]} is now ${displaced}.`);
}

/** A button that shows one binding. Once pressed, it takes the next key or pad button, until Escape or the choice moves. */
function slotButton(shell: Shell, action: KeyAction, slot: number): Widget {
  const element = preferred(html('button', 'setting-option'));
  let isWaiting = false;

  function update(): void {
    const device = deviceInHand();
    const code = device.read(shell.store.profile.settings)[action][slot];
    element.hidden = code === undefined;
    element.textContent = isWaiting || code === undefined ? device.prompt : device.label(code);
    element.translate = isWaiting;
    element.classList.toggle('is-waiting', isWaiting);
  }

  function setWaiting(waits: boolean): void {
    isWaiting = waits;
    update();
  }

  element.addEventListener('click', () => {
    choose(element);
    setWaiting(!isWaiting);
  });
  element.addEventListener('blur', () => setWaiting(false));
  element.addEventListener('keydown', (event) => {
    if (!isWaiting) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (event.key !== 'Escape') bind(shell, KEYS, [action, slot], bindingCode(event.code));
    setWaiting(false);
  });
  onPadButton(element, (index) => {
    if (!isWaiting) return false;
    bind(shell, PAD, [action, slot], index);
    setWaiting(false);
    return true;
  });
  return { element, update };
}

function legend(): HTMLElement {
  return namedValues('setting-legend', {
    Fly: howTo('fly'),
    Boost: howTo('boost'),
    Pause: howTo('pause'),
  });
}

/** How to fly with the device last used, over the keys or the pad buttons of each action. */
export function createKeyRows(shell: Shell): Widget {
  const slots: Widget[] = [];
  const rows = KEY_ACTIONS.map((action) => {
    const length = Math.max(DEFAULT_BINDINGS[action].length, DEFAULT_PAD_BINDINGS[action].length);
    const row = Array.from({ length }, (_, slot) => slotButton(shell, action, slot));
    slots.push(...row);
    return pageRow(NAMES[action], '', ...row.map((slot) => slot.element));
  });
  const reset = button('Reset', () =>
    shell.store.update(({ settings }) => {
      settings.bindings = DEFAULT_BINDINGS;
      settings.padBindings = DEFAULT_PAD_BINDINGS;
    }),
  );
  const update = (): void => slots.forEach((slot) => slot.update());
  onDeviceChange(update);
  return {
    element: html('div', '', legend(), ...rows, pageRow('Keys and buttons', '', reset)),
    update,
  };
}
