import { RARITIES, RARITY_COLORS } from '../../engine/core/config/index.ts';
import { game, ship, type WeaponSlot } from '../../engine/core/state/index.ts';
import { STAT_CARDS } from '../../game/content/cards.ts';
import { ARSENAL } from '../../game/content/fusions.ts';
import { rowOf } from '../../game/content/table.ts';
import { maxLevelOf } from '../../game/weapons/rack.ts';
import { css } from '../../view/art/kit/color.ts';
import { icon } from '../art/icons.ts';
import { type Child, html } from '../kit/dom.ts';
import { pips } from '../kit/parts.ts';

function entry(id: string, tint: string, name: Child[], detail: Child[]): HTMLElement {
  const element = html(
    'li',
    'entry',
    html('span', 'hex', icon(id)),
    html('span', 'entry-name', ...name),
    html('span', 'entry-detail', ...detail),
  );
  element.style.setProperty('--tint', tint);
  return element;
}

function weaponEntry({ id, level }: WeaponSlot): HTMLElement {
  const { name, color } = rowOf(ARSENAL, id);
  return entry(id, css(color), [name], [`Level ${level}`, pips(level, maxLevelOf(id))]);
}

/** All the copies of one stat card, in the colour of the rarest, and where they have put the stat. */
function statEntry(id: string): HTMLElement {
  const { name, stat, label, shownAs } = rowOf(STAT_CARDS, id);
  const copies = game.picks.filter((pick) => pick.id === id);
  const rarest = RARITIES.findLast((rarity) => copies.some((pick) => pick.rarity === rarity))!;
  const value = shownAs === 'percent' ? `${Math.round(ship[stat] * 100)}%` : Math.round(ship[stat]);
  const count = copies.length > 1 ? [html('b', '', ` ×${copies.length}`)] : [];
  return entry(id, RARITY_COLORS[rarest], [name, ...count], [`${label} ${value}`]);
}

function group(name: string, entries: HTMLElement[]): HTMLElement[] {
  if (entries.length === 0) return [];
  return [html('h3', 'label', name), html('ul', 'entries', ...entries)];
}

/** The run's weapons and stat cards as they stand, for an element of the class `build`. */
export function listBuild(): HTMLElement[] {
  const statIds = new Set(game.picks.filter(({ type }) => type === 'stat').map(({ id }) => id));
  return [
    ...group('Weapons', ship.weapons.map(weaponEntry)),
    ...group('Upgrades', [...statIds].map(statEntry)),
  ];
}
