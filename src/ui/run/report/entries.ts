import { emblem, tinted, tintOf } from '../../art/emblem.ts';
import { type Child, html } from '../../kit/dom.ts';

/** One thing in a build: its emblem, its name and a line of detail. */
export function entry(id: string, name: Child[], detail: Child[], tint = tintOf(id)): HTMLElement {
  const lines = [html('span', 'entry-name', ...name), html('span', 'entry-detail', ...detail)];
  return tinted(html('li', 'entry', emblem(id), ...lines), tint);
}

/** A part of a report, under its heading. */
export function headed(name: string, part: HTMLElement): HTMLElement[] {
  return [html('h3', 'label', name), part];
}

/** A headed list of the class `className`, or nothing if it would be empty. */
export function group(name: string, className: string, entries: HTMLElement[]): HTMLElement[] {
  if (entries.length === 0) return [];
  return headed(name, html('ul', className, ...entries));
}
