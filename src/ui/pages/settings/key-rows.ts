import {
  actionOf,
  bindingCode,
  DEFAULT_BINDINGS,
  isBindable,
  KEY_ACTIONS,
  type KeyAction,
  rebind,
} from '../../../engine/input/bindings.ts';
import { keyLabel } from '../../../engine/input/key-labels.ts';
import { html } from '../../kit/dom.ts';
import { choose, preferred } from '../../kit/focus.ts';
import type { Widget } from '../../kit/live.ts';
import { button, namedValues } from '../../kit/parts.ts';
import { howTo } from '../../kit/prompts.ts';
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

function bind(shell: Shell, action: KeyAction, slot: number, code: string): void {
  const { bindings } = shell.store.profile.settings;
  const loser = actionOf(code, bindings);
  const displaced = bindings[action][slot]!;
  shell.store.update(
    ({ settings }) => (settings.bindings = rebind(settings.bindings, action, slot, code)),
  );
  if (loser && loser !== action)
    shell.notify(`${keyLabel(code)} was in use. ${NAMES[loser]} is now ${keyLabel(displaced)}.`);
}

/** A button that shows a bound key. Once pressed, it takes the next key, until Escape or the choice moves. */
function keyButton(shell: Shell, action: KeyAction, slot: number): Widget {
  const element = preferred(html('button', 'setting-option'));
  let isWaiting = false;

  function update(): void {
    const code = shell.store.profile.settings.bindings[action][slot]!;
    element.textContent = isWaiting ? 'Press a key' : keyLabel(code);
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
    const code = bindingCode(event.code);
    if (isBindable(code)) bind(shell, action, slot, code);
    else if (event.key !== 'Escape') shell.notify('The menus or the browser need that key.');
    setWaiting(false);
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

/** How to fly with the device last used, over the keys of each action. */
export function createKeyRows(shell: Shell): Widget {
  const keys: Widget[] = [];
  const rows = KEY_ACTIONS.map((action) => {
    const slots = DEFAULT_BINDINGS[action].map((_, slot) => keyButton(shell, action, slot));
    keys.push(...slots);
    return pageRow(NAMES[action], '', ...slots.map((slot) => slot.element));
  });
  const reset = button('Reset', () =>
    shell.store.update(({ settings }) => (settings.bindings = DEFAULT_BINDINGS)),
  );
  return {
    element: html('div', '', legend(), ...rows, pageRow('All keys', '', reset)),
    update: () => keys.forEach((key) => key.update()),
  };
}
