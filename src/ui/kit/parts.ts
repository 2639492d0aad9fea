import { type Child, decorative, html, withAttributes } from './dom.ts';

/** The picture of a key. */
export function keycap(legend: Child): HTMLElement {
  return html('kbd', 'keycap', legend);
}

/** A menu button whose accessible name is its label alone. `key` names its shortcut. */
export function button(label: string, onPress: () => void, key?: string): HTMLButtonElement {
  const element = html('button', 'button', html('span', 'button-label', label));
  if (key) element.append(decorative(keycap(key)));
  element.addEventListener('click', onPress);
  return element;
}

/** A hidden screen that assistive technology knows by `name`. */
export function dialog(name: string, className: string, ...children: Child[]): HTMLElement {
  return withAttributes(html('section', `screen ${className}`, ...children), {
    role: 'dialog',
    'aria-label': name,
    hidden: '',
  });
}

/** A screen's heading between two rules, under a small line of context. */
export function heading(eyebrow: Child, title: Child): HTMLElement {
  return html('div', 'heading', html('p', 'label', eyebrow), html('h2', '', title));
}

/** A row of `total` marks, of which the first `filled` are solid. */
export function pips(filled: number, total: number): HTMLElement {
  const marks = Array.from({ length: total }, (_, i) => html('i', i < filled ? 'is-filled' : ''));
  return decorative(html('span', 'pips', ...marks));
}
