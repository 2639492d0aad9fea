import { RARITIES, RARITY_COLORS } from '../../engine/core/config/index.ts';
import { type CardOffer, ship } from '../../engine/core/state/index.ts';
import { type CardChange, describeCard } from '../../game/cards/describe.ts';
import { rowOf } from '../../game/content/table.ts';
import { WEAPONS } from '../../game/content/weapons.ts';
import { css } from '../../view/art/kit/color.ts';
import { icon } from '../art/icons.ts';
import { decorative, html, withAttributes } from '../kit/dom.ts';
import { keycap, pips } from '../kit/parts.ts';

function changeRow({ label, before, after }: CardChange): HTMLElement {
  const from = before === undefined ? [] : [html('span', 'change-before', before), icon('arrow')];
  return html('span', 'change', html('span', 'change-label', label), ...from, html('b', '', after));
}

function spoken({ label, before, after }: CardChange): string {
  return before === undefined ? `${label} ${after}` : `${label} from ${before} to ${after}`;
}

/** Marks for the level that a weapon would reach, or for a stat card's rarity. */
function grade({ type, id, rarity }: CardOffer): HTMLElement {
  if (type === 'stat') return pips(RARITIES.indexOf(rarity) + 1, RARITIES.length);
  const level = ship.weapons.find((slot) => slot.id === id)?.level ?? 0;
  return pips(level + 1, 5);
}

/** The button for one offer, named after its card. `key` is the digit that picks it. */
export function card(offer: CardOffer, key: number): HTMLButtonElement {
  const { name, description, rank, changes } = describeCard(offer);
  const isWeapon = offer.type === 'weapon';
  const element = html(
    'button',
    'card',
    html('span', 'card-rank label', rank, grade(offer)),
    html('span', 'card-emblem', html('span', 'hex', icon(offer.id))),
    html('span', 'card-name', name),
    html('span', 'card-description', description),
    html('span', 'card-changes', ...changes.map(changeRow)),
    decorative(keycap(String(key))),
  );
  const rarity = RARITY_COLORS[offer.rarity];
  element.style.setProperty('--rarity', rarity);
  element.style.setProperty('--tint', isWeapon ? css(rowOf(WEAPONS, offer.id).color) : rarity);
  element.style.setProperty('--place', String(key - 1));
  return withAttributes(element, {
    'aria-label': name,
    'aria-description': `${rank}. ${description} ${changes.map(spoken).join('; ')}.`,
    'aria-keyshortcuts': String(key),
  });
}
