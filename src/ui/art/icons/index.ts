import { CONTENT_ICONS } from '../../../content/looks.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { ARTIFACT_ICONS } from './artifacts.ts';
import { BIOME_ICONS } from './biomes.ts';
import { drawIcon, OWN_ICONS } from './glyph.ts';
import { MUTATOR_ICONS } from './mutators.ts';
import { PRIZE_ICONS } from './prizes.ts';
import { SECTOR_ICONS } from './sectors.ts';
import { STAT_ICONS } from './stat-cards.ts';
import { SUPPLY_ICONS } from './supplies.ts';

const ICONS: Partial<Record<string, Drawing>> = {
  ...OWN_ICONS,
  ...BIOME_ICONS,
  ...STAT_ICONS,
  ...ARTIFACT_ICONS,
  ...SUPPLY_ICONS,
  ...PRIZE_ICONS,
  ...MUTATOR_ICONS,
  ...SECTOR_ICONS,
  ...CONTENT_ICONS,
};

/** The line art of a card, of any content or of a glyph. */
export function icon(id: string): SVGElement {
  return drawIcon(ICONS[id]);
}
