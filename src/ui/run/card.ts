import { type CardOffer, RARITIES, RARITY_COLORS } from '../../engine/index.ts';
import { levelAfter } from '../../game/cards/apply.ts';
import { type CardChange, describeCard } from '../../game/cards/describe.ts';
import { maxLevelOf, weaponLevel } from '../../game/weapons/rack.ts';
import { emblem, tinted, tintOf } from '../art/emblem.ts';
import { icon } from '../art/icons/index.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { pips } from '../kit/parts.ts';
import { withShortcut } from '../kit/prompts.ts';

function changeRow({ label, before, after, isCost }: CardChange): HTMLElement {
  const from = before === undefined ? [] : [html('span', 'change-before', before), icon('arrow')];
  return html(
    'span',
    isCost ? 'change is-cost' : 'change',
    html('span', 'change-label', label),
    ...from,
    html('b', '', after),
  );
}

function spoken({ label, before, after }: CardChange): string {
  return before === undefined ? `${label} ${after}` : `${label} from ${before} to ${after}`;
}

/** Marks for the level that a weapon would reach, or for a stat card's rarity. */
function grade(offer: CardOffer): HTMLElement[] {
  const { type, id, rarity } = offer;
  if (type === 'stat') return [pips(RARITIES.indexOf(rarity) + 1, RARITIES.length)];
  const hasLevels = type === 'weapon' || weaponLevel(id) > 0;
  return hasLevels ? [pips(levelAfter(offer), maxLevelOf(id))] : [];
}

const companion = (id: string): HTMLElement =>
  tinted(html('span', 'card-ingredient', emblem(id)), tintOf(id));

function edgeOf(offer: CardOffer, isTrade: boolean): string {
  if (isTrade) return 'var(--ember)';
  if (offer.type === 'fork') return tintOf(offer.id);
  return offer.type === 'prize' ? 'var(--gold)' : RARITY_COLORS[offer.rarity];
}

/** The button for one offer, named after its card. `key` is the digit that picks it. */
export function card(offer: CardOffer, key: number): HTMLButtonElement {
  const face = describeCard(offer);
  const { name, description, cost, rank, note, changes, companions = [] } = face;
  const price = cost ? [' ', html('span', 'card-cost', cost)] : [];
  const element = html(
    'button',
    `card card-of-${cost ? 'trade' : offer.type}`,
    html('span', 'card-rank label', rank, ...(cost ? [] : grade(offer))),
    html('span', 'card-emblem', emblem(face.emblem), ...companions.map(companion)),
    html('span', 'card-name', name),
    html('span', 'card-note', note ?? ''),
    html('span', 'card-description', description, ...price),
    html('span', 'card-changes', ...changes.map(changeRow)),
  );
  withShortcut(element, { key: `Digit${key}` });
  const rarity = edgeOf(offer, cost !== undefined);
  element.style.setProperty('--rarity', rarity);
  tinted(element, tintOf(face.emblem, rarity));
  element.style.setProperty('--place', String(key - 1));
  return withAttributes(element, {
    'aria-label': name,
    'aria-description': [
      `${rank}.`,
      note && `${note}.`,
      description,
      cost,
      changes.map(spoken).join('; '),
    ]
      .filter(Boolean)
      .join(' '),
  });
}
