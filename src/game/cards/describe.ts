import { modifiedValue, Modifiers } from '../../engine/core/modifiers.ts';
import { type CardOffer, ship } from '../../engine/core/state/index.ts';
import { ARTIFACTS } from '../content/artifacts.ts';
import { STAT_CARDS, type StatCardDef } from '../content/cards.ts';
import { ARSENAL } from '../content/fusions.ts';
import { PRIZES } from '../content/prizes.ts';
import { SUPPLIES } from '../content/supplies.ts';
import { idsOf, rowOf } from '../content/table.ts';
import { statAt, type WeaponStats } from '../content/weapon-def.ts';
import { WEAPONS } from '../content/weapons.ts';
import { ingredientsOf, weaponLevel } from '../weapons/rack.ts';
import { changeOf } from './apply.ts';

/** One number that a card changes. `before` is absent for a weapon that the ship does not have. */
export interface CardChange {
  label: string;
  before?: string;
  after: string;
}

/** What the player reads on a card. */
export interface CardFace {
  name: string;
  description: string;
  /** The rarity of a stat card; for the rest, what sort of card it is. */
  rank: string;
  /** A weapon's slot kind and damage tag, or the weapons that a fusion uses up. */
  note?: string;
  changes: CardChange[];
}

const WEAPON_LABELS: Record<keyof WeaponStats, string> = {
  damage: 'Damage',
  interval: 'Reload, s',
  count: 'Shots',
  pierce: 'Extra targets',
  area: 'Reach',
};

const rounded = (value: number): string => String(Math.round(value * 100) / 100);

/** A stat as a card shows it. */
export function showStat(value: number, shownAs: StatCardDef['shownAs']): string {
  return shownAs === 'percent'
    ? `${Math.round(value * 1000) / 10}%`
    : String(Math.round(value * 10) / 10);
}

/** The weapon's numbers as this ship would fire it, with all its multipliers. */
function weaponChanges(id: string): CardChange[] {
  const def = rowOf(ARSENAL, id);
  const level = weaponLevel(id);
  const factors = {
    damage: ship.damageMult,
    interval: 1 / ship.fireRateMult,
    count: 1,
    pierce: 1,
    area: ship.areaMult,
  };
  const changes = idsOf(WEAPON_LABELS).flatMap((stat): CardChange[] => {
    const at = (each: number): string => rounded(statAt(def, stat, each) * factors[stat]);
    const before = level > 0 ? at(level) : undefined;
    return at(level + 1) === (before ?? '0')
      ? []
      : [{ label: WEAPON_LABELS[stat], before, after: at(level + 1) }];
  });
  if (level === 0 && def.againstBosses)
    changes.push({ label: 'Against bosses', after: `×${def.againstBosses}` });
  return changes;
}

function describeWeapon({ id }: CardOffer): CardFace {
  const { name, description, slot, tag } = rowOf(WEAPONS, id);
  const rank = weaponLevel(id) > 0 ? `Level ${weaponLevel(id) + 1}` : 'New weapon';
  return { name, description, rank, note: `${slot} · ${tag}`, changes: weaponChanges(id) };
}

function describeFusion({ id }: CardOffer): CardFace {
  const { name, description } = rowOf(ARSENAL, id);
  const note = ingredientsOf(id)
    ?.map((slot) => rowOf(ARSENAL, slot.id).name)
    .join(' + ');
  return { name, description, rank: 'Fusion', note, changes: weaponChanges(id) };
}

function describeStatCard(offer: CardOffer): CardFace {
  const { name, description, stat, label, shownAs } = rowOf(STAT_CARDS, offer.id);
  const held = Modifiers.dump(ship.eid);
  // From the base, since the live stat may have a warp puddle's override on it.
  const base = ship._base[stat] ?? ship[stat];
  const before = modifiedValue(stat, base, held);
  const after = modifiedValue(stat, base, [...held, { ...changeOf(offer), stacks: 1 }]);
  return {
    name,
    description,
    rank: offer.rarity,
    changes: [{ label, before: showStat(before, shownAs), after: showStat(after, shownAs) }],
  };
}

function plain(
  { name, description }: { name: string; description: string },
  rank: string,
): CardFace {
  return { name, description, rank, changes: [] };
}

const DESCRIBE: Record<CardOffer['type'], (offer: CardOffer) => CardFace> = {
  stat: describeStatCard,
  weapon: describeWeapon,
  fusion: describeFusion,
  artifact: ({ id }) => plain(rowOf(ARTIFACTS, id), 'Artifact'),
  supply: ({ id }) => plain(rowOf(SUPPLIES, id), 'Supply'),
  prize: ({ id }) => plain(rowOf(PRIZES, id), 'Prize'),
};

/** The text of a card on offer, with the numbers as they are and as they would be. It changes nothing. */
export function describeCard(offer: CardOffer): CardFace {
  return DESCRIBE[offer.type](offer);
}
