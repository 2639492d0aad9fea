import { type CardOffer, RARITIES, RARITY_COLORS } from '../../engine/index.ts';
import { type CardChange, describeCard } from '../../game/cards/describe.ts';
import { ingredientsOf, maxLevelOf, weaponLevel } from '../../game/weapons/rack.ts';
import { emblem, tinted, tintOf } from '../art/emblem.ts';
import { icon } from '../art/icons/index.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { pips } from '../kit/parts.ts';
import { withShortcut } from '../kit/prompts.ts';

function changeRow({ label, before, after }: CardChange): HTMLElement {
  const from = before === undefined ? [] : [html('span', 'change-before', before), icon('arrow')];
  return html('span', 'change', html('span', 'change-label', label), ...from, html('b', '', after));
}

function spoken({ label, before, after }: CardChange): string {
  return before === undefined ? `${label} ${after}` : `${label} from ${before} to ${after}`;
}

/** Marks for the level that a weapon would reach, or for a stat card's rarity. */
function grade({ type, id, rarity }: CardOffer): HTMLElement[] {
  if (type === 'stat') return [pips(RARITIES.indexOf(rarity) + 1, RARITIES.length)];
  return type === 'weapon' ? [pips(weaponLevel(id) + 1, maxLevelOf(id))] : [];
}

/** The emblems of the two weapons that a fusion uses up. */
function ingredients({ type, id }: CardOffer): HTMLElement[] {
  const used = (type === 'fusion' && ingredientsOf(id)) || [];
  return used.map((slot) =>
    tinted(html('span', 'card-ingredient', emblem(slot.id)), tintOf(slot.id)),
  );
}

/** The button for one offer, named after its card. `key` is the digit that picks it. */
export function card(offer: CardOffer, key: number): HTMLButtonElement {
  const { name, description, rank, note, changes } = describeCard(offer);
  const element = html(
    'button',
    `card card-of-${offer.type}`,
    html('span', 'card-rank label', rank, ...grade(offer)),
    html('span', 'card-emblem', emblem(offer.id), ...ingredients(offer)),
    html('span', 'card-name', name),
    html('span', 'card-note', note ?? ''),
    html('span', 'card-description', description),
    html('span', 'card-changes', ...changes.map(changeRow)),
  );
  withShortcut(element, { key: `Digit${key}` });
  const rarity = offer.type === 'prize' ? 'var(--gold)' : RARITY_COLORS[offer.rarity];
  element.style.setProperty('--rarity', rarity);
  tinted(element, tintOf(offer.id, rarity));
  element.style.setProperty('--place', String(key - 1));
  return withAttributes(element, {
    'aria-label': name,
    'aria-description': [
      `${rank}.`,
      note && `${note}.`,
      description,
      changes.map(spoken).join('; '),
    ]
      .filter(Boolean)
      .join(' '),
  });
}
