import type { Drawing } from '../../../view/art/drawing.ts';
import { decorative, svg } from '../../kit/dom.ts';
import { GLYPHS } from './glyphs.ts';
import { MENU_ICONS } from './menu.ts';

/** The interface's own signs, which are all that the title needs. */
export const OWN_ICONS: Partial<Record<string, Drawing>> = { ...GLYPHS, ...MENU_ICONS };

function path(part: string, d: string | undefined, degrees = 0): SVGElement[] {
  return d
    ? [svg('path', { class: `icon-${part}`, d, transform: `rotate(${degrees} 24 24)` })]
    : [];
}

/** Line art in the current text colour. Where there is none, a star. */
export function drawIcon({ hub, body, line, faint, spin = 1 }: Drawing = GLYPHS.star): SVGElement {
  const turns = Array.from({ length: spin }, (_, i) => (360 * i) / spin);
  const paths = turns.flatMap((turn) => [
    ...path('body', body, turn),
    ...path('line', line, turn),
    ...path('faint', faint, turn),
  ]);
  return decorative(
    svg('svg', { class: 'icon', viewBox: '0 0 48 48' }, ...path('body', hub), ...paths),
  );
}

/** One of the interface's own signs. Unlike `icon`, it does not load the looks of all the content. */
export function glyph(id: string): SVGElement {
  return drawIcon(OWN_ICONS[id]);
}
