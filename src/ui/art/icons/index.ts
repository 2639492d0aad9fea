import { CONTENT_ICONS } from '../../../content/looks.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { decorative, svg } from '../../kit/dom.ts';
import { ARTIFACT_ICONS } from './artifacts.ts';
import { BIOME_ICONS } from './biomes.ts';
import { GLYPHS } from './glyphs.ts';
import { MENU_ICONS } from './menu.ts';
import { PRIZE_ICONS } from './prizes.ts';
import { SECTOR_ICONS } from './sectors.ts';
import { STAT_ICONS } from './stat-cards.ts';
import { SUPPLY_ICONS } from './supplies.ts';

const ICONS: Partial<Record<string, Drawing>> = {
  ...GLYPHS,
  ...MENU_ICONS,
  ...BIOME_ICONS,
  ...STAT_ICONS,
  ...ARTIFACT_ICONS,
  ...SUPPLY_ICONS,
  ...PRIZE_ICONS,
  ...SECTOR_ICONS,
  ...CONTENT_ICONS,
};

function path(part: string, d: string | undefined, degrees = 0): SVGElement[] {
  return d
    ? [svg('path', { class: `icon-${part}`, d, transform: `rotate(${degrees} 24 24)` })]
    : [];
}

/** The line art of a card or a glyph, in the current text colour. An id without any gets a star. */
export function icon(id: string): SVGElement {
  const { hub, body, line, faint, spin = 1 }: Drawing = ICONS[id] ?? GLYPHS.star;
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
