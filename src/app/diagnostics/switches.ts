import { html } from '../../ui/kit/dom.ts';
import { button, group, setState } from './dom.ts';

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
  const rows = new Map<string, HTMLElement>();
  const buttons = switches.map((one) => {
    const row = rows.get(one.group) ?? root.appendChild(group(one.group));
    rows.set(one.group, row);
    return row.appendChild(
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
