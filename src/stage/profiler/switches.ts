import type { DiagSnapshot } from '../../engine/diag/index.ts';
import { button, group, html, setState, setText } from './dom.ts';
import type { Switch } from './types.ts';

/** A switch, which may have a figure beside it. */
export interface OverlaySwitch extends Switch {
  note?(snapshot: DiagSnapshot): string;
}

/** The switches' buttons, a row to a group. None changes size or place, so none moves under a finger. */
export class Switchboard {
  readonly element = html('div', 'diag-switches');
  readonly #rows = new Map<string, HTMLElement>();
  readonly #shown: { one: OverlaySwitch; control: HTMLElement; note: HTMLElement }[] = [];
  readonly #onPress: () => void;

  constructor(onPress: () => void) {
    this.#onPress = onPress;
  }

  /** Puts a switch at the end of its group, and a new group after all the others. */
  add(one: OverlaySwitch): void {
    const row = this.#rows.get(one.group) ?? this.element.appendChild(group(one.group));
    this.#rows.set(one.group, row);
    const control = button(one.label, () => {
      one.press();
      this.#onPress();
    });
    const note = html('span', 'diag-cost');
    row.append(one.note ? html('div', 'diag-cell', control, note) : control);
    if (one.note) row.classList.add('diag-grid');
    this.#shown.push({ one, control, note });
  }

  /** Shows which are on, and their figures. */
  refresh(snapshot: DiagSnapshot): void {
    for (const { one, control, note } of this.#shown) {
      setState(control, 'aria-pressed', one.isOn());
      if (one.note) setText(note, one.note(snapshot));
    }
  }
}
