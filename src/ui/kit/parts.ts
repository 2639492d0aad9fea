import { type Child, decorative, html, withAttributes } from './dom.ts';
import { type Shortcut, withShortcut } from './prompts.ts';

/** A menu button whose accessible name is its label alone. */
export function button(label: string, onPress: () => void, shortcut?: Shortcut): HTMLButtonElement {
  const element = html('button', 'button', html('span', 'button-label', label));
  element.addEventListener('click', onPress);
  return shortcut ? withShortcut(element, shortcut) : element;
}

/** A region of text that scrolls when it must, and can then be chosen and scrolled by any device. */
export function scroller(name: string, className: string, ...children: Child[]): HTMLElement {
  return withAttributes(html('div', `scroller ${className}`, ...children), {
    role: 'region',
    'aria-label': name,
    tabindex: '0',
  });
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

/** Values under their names, as a description list. */
export function namedValues(
  className: string,
  values: Record<string, Child | Child[]>,
): HTMLElement {
  const rows = Object.entries(values).map(([name, value]) =>
    html('div', '', html('dt', 'label', name), html('dd', '', ...[value].flat())),
  );
  return html('dl', className, ...rows);
}
