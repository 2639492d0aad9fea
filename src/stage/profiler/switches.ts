import type { DiagSnapshot } from '../../engine/diag/index.ts';
import { button, group, html, setState, setText } from './dom.ts';
import type { Switch } from './types.ts';

/** A switch, which may have a figure beside it. */
export interface OverlaySwitch extends Switch {
  note?(snapshot: DiagSnapshot): string;
}

/**
 * The switches' buttons, a row to a group. Nothing here changes size, so no button moves under a
 * finger. `refresh` shows which are on, and their figures.
 */
export function createSwitches(
  switches: readonly OverlaySwitch[],
  onPress: () => void,
): { element: HTMLElement; refresh(snapshot: DiagSnapshot): void } {
  const element = html('div', 'diag-switches');
  const rows = new Map<string, HTMLElement>();
  const shown = switches.map((one) => {
    const row = rows.get(one.group) ?? element.appendChild(group(one.group));
    rows.set(one.group, row);
    const control = button(one.label, () => {
      one.press();
      onPress();
    });
    const note = html('span', 'diag-cost');
    row.append(one.note ? html('div', 'diag-cell', control, note) : control);
    if (one.note) row.classList.add('diag-grid');
    return { one, control, note };
  });
  return {
    element,
    refresh(snapshot) {
      for (const { one, control, note } of shown) {
        setState(control, 'aria-pressed', one.isOn());
        if (one.note) setText(note, one.note(snapshot));
      }
    },
  };
}
