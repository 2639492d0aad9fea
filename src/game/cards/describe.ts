import { type CardOffer, game, ship } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import type { StatCardDef } from '../catalog/rows.ts';
import { idsOf, rowOf } from '../catalog/table.ts';
import { STAT_LABELS, statAt, type WeaponDef, type WeaponStats } from '../catalog/weapon.ts';
import { lastingStat } from '../ship/buffs.ts';
import { fusionOf, ingredientsOf, weaponLevel } from '../weapons/rack.ts';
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

/** A stat as a card shows it. */
export function showStat(value: number, shownAs: StatCardDef['shownAs']): string {
  return shownAs === 'percent'
    ? `${Math.round(value * 1000) / 10}%`
    : String(Math.round(value * 10) / 10);
}

/** What a weapon calls one of its stats; null if the player has no use for it. */
export function labelOf({ labels }: WeaponDef, stat: keyof WeaponStats): string | null {
  return { ...STAT_LABELS, ...labels }[stat];
}

/** Seconds are shown to a hundredth, other numbers under ten to a tenth, and the rest whole. */
function showWeaponStat(stat: keyof WeaponStats, value: number): string {
  const decimals = stat === 'interval' ? 2 : Number(value < 10);
  return String(Number(value.toFixed(decimals)));
}

/** The weapon's numbers with this ship's lasting multipliers. */
function weaponChanges(id: string): CardChange[] {
  const def = rowOf(catalog.arsenal, id);
  const level = weaponLevel(id);
  const factors = {
    damage: lastingStat('damageMult'),
    interval: 1 / lastingStat('fireRateMult'),
    count: 1,
    pierce: 1,
    area: lastingStat('areaMult'),
  };
  const changes = idsOf(STAT_LABELS).flatMap((stat): CardChange[] => {
    const label = labelOf(def, stat);
    const at = (each: number): string =>
      showWeaponStat(stat, statAt(def, stat, each) * factors[stat]);
    const before = level > 0 ? at(level) : undefined;
    const after = at(level + 1);
    return label === null || after === (before ?? '0') ? [] : [{ label, before, after }];
  });
  if (level === 0 && def.againstBosses)
    changes.push({ label: 'Against bosses', after: `×${def.againstBosses}` });
  return changes;
}

/** Why a weapon will never fuse with one that the ship has. A fusion can be held only once. */
function fusionWarnings(id: string): string[] {
  const nameOf = (arm: string): string => rowOf(catalog.arsenal, arm).name;
  const others = ship.weapons.map((slot) => slot.id).filter((other) => other !== id);
  return idsOf(catalog.fusions).flatMap((fusion) => {
    const partners = others.filter((other) => fusionOf(id, other) === fusion).map(nameOf);
    const isHeld = weaponLevel(fusion) > 0;
    if (partners.length === 0 || !(isHeld || game.banished.has(fusion))) return [];
    return `Will not fuse with ${partners.join(' or ')}: ${nameOf(fusion)} is ${isHeld ? 'already held' : 'banished'}.`;
  });
}

function describeWeapon({ id }: CardOffer): CardFace {
  const { name, description, slot, tag } = rowOf(catalog.weapons, id);
  const level = weaponLevel(id);
  const warnings = fusionWarnings(id);
  // A card has little room, and the player knows a weapon that the ship already has.
  const lines = level > 0 && warnings.length > 0 ? warnings : [description, ...warnings];
  return {
    name,
    description: lines.join(' '),
    rank: level > 0 ? `Level ${level + 1}` : 'New weapon',
    note: `${slot} · ${tag}`,
    changes: weaponChanges(id),
  };
}

function describeFusion({ id }: CardOffer): CardFace {
  const { name, description } = rowOf(catalog.arsenal, id);
  const note = ingredientsOf(id)
    ?.map((slot) => rowOf(catalog.arsenal, slot.id).name)
    .join(' + ');
  return { name, description, rank: 'Fusion', note, changes: weaponChanges(id) };
}

function describeStatCard(offer: CardOffer): CardFace {
  const { name, description, stat, label, shownAs } = rowOf(catalog.statCards, offer.id);
  const before = lastingStat(stat);
  const after = lastingStat(stat, changeOf(offer));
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
  artifact: ({ id }) => plain(rowOf(catalog.artifacts, id), 'Artifact'),
  supply: ({ id }) => plain(rowOf(catalog.supplies, id), 'Supply'),
  prize: ({ id }) => plain(rowOf(catalog.prizes, id), 'Prize'),
};

/** The text of a card on offer, with the numbers as they are and as they would be. It changes nothing. */
export function describeCard(offer: CardOffer): CardFace {
  return DESCRIBE[offer.type](offer);
}
