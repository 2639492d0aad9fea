import { html } from '../../ui/kit/dom.ts';
import { button, setState } from './dom.ts';

/** A button in the overlay that changes what is drawn, or how. */
export interface Switch {
  group: string;
  label: string;
  isOn(): boolean;
  press(): void;
}

/** The switches' buttons, a row to a group. `refresh` shows which are on. */
export function createSwitches(switches: readonly Switch[]): {
  element: HTMLElement;
  refresh(): void;
} {
  const root = html('div', 'diag-switches');
  const groups = new Map<string, HTMLElement>();
  const buttons = switches.map((one) => {
    let group = groups.get(one.group);
    if (!group) {
      group = html('div', 'diag-group', html('span', 'diag-label', one.group));
      group.setAttribute('role', 'group');
      group.setAttribute('aria-label', one.group);
      groups.set(one.group, root.appendChild(group));
    }
    return group.appendChild(
      button(one.label, () => {
        one.press();
        refresh();
      }),
    );
  });

  function refresh(): void {
    switches.forEach((one, i) => setState(buttons[i]!, 'aria-pressed', one.isOn()));
  }
  return { element: root, refresh };
}
