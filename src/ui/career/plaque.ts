import { tinted } from '../art/emblem.ts';
import { type Child, html } from '../kit/dom.ts';

/** What a plaque shows: a badge, a name with a figure opposite, a line of prose, and anything below that. */
export interface Plaque {
  badge: HTMLElement;
  name: string;
  figure?: Child;
  line: string;
  footer?: Child[];
  tint: string;
}

/** A rung, a mutator or a feat, as a button or as an item of a list. */
export function plaque(
  tag: 'button' | 'li',
  { badge, name, figure = '', line, footer = [], tint }: Plaque,
): HTMLElement {
  const words = html(
    'span',
    'plaque-words',
    html('span', 'plaque-name', html('b', '', name), html('small', '', figure)),
    html('span', 'plaque-line', line),
    ...footer,
  );
  return tinted(html(tag, 'plaque', badge, words), tint);
}
