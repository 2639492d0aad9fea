import { html, withAttributes } from '../kit/dom.ts';

/** A line of a list that can be acted on: what it is, a detail, and its buttons. */
export function pageRow(name: string, detail: string, ...buttons: HTMLElement[]): HTMLElement {
  const words = html('p', 'page-row-name', name, html('small', '', detail));
  const controls = html('div', 'page-row-controls', ...buttons);
  return withAttributes(html('div', 'page-row', words, controls), {
    role: 'group',
    'aria-label': name,
  });
}
