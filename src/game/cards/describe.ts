import { type CardOffer, game, ship } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { type CardStat, type Perk, THEMES } from '../catalog/perk.ts';
import { idsOf, rowOf } from '../catalog/table.ts';
import { FORK_LEVEL } from '../catalog/weapon.ts';
import { lastingStat } from '../ship/buffs.ts';
import { weaponChanges } from '../weapons/figures.ts';
import { armOf, awaitsFork, fusionOf, ingredientsOf, weaponLevel } from '../weapons/rack.ts';
import { changesOf, levelAfter } from './apply.ts';

/** One number that a card changes. `before` is absent for a weapon that the ship does not have. */
export interface CardChange {
  label: string;
  before?: string;
  after: string;
  /** It is part of a trade's price. */
  isCost?: boolean;
}

/** What the player reads on a card. */
export interface CardFace {
  name: string;
  description: string;
  /** What a trade takes in return. */
  cost?: string;
  /** The rarity of a stat card; for the rest, what sort of card it is. */
  rank: string;
  /** A weapon's slot kind and damage tag, the weapons that a fusion uses up, or a perk's themes. */
  note?: string;
  changes: CardChange[];
  /** The id of its icon, and of those beside it: what a fusion uses up, or the forks to come. */
  emblem: string;
  companions?: string[];
}

/** A stat as a card shows it: small numbers to a tenth, and the rest whole. */
export function showStat(value: number, shownAs: CardStat['shownAs']): string {
  if (shownAs === 'count') return String(Math.ceil(value));
  const shown = shownAs === 'percent' ? 100 * value : value;
  return `${Number(shown.toFixed(shown < 20 ? 1 : 0))}${shownAs === 'percent' ? '%' : ''}`;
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

function describeWeapon(offer: CardOffer): CardFace {
  const { slot, tag, forks } = rowOf(catalog.weapons, offer.id);
  const held = ship.weapons.find(({ id }) => id === offer.id);
  const next = { id: held ? armOf(held) : offer.id, level: levelAfter(offer) };
  const { name, description } = rowOf(catalog.arms, next.id);
  const face = {
    name,
    rank: held ? `Level ${next.level}` : 'New weapon',
    note: `${slot} · ${tag}`,
    emblem: next.id,
  };
  const warnings = fusionWarnings(offer.id);
  // Its numbers will be those of the fork that is then chosen.
  if (held && awaitsFork({ ...held, level: next.level })) {
    const choice = `Then it becomes ${forks.map((fork) => fork.name).join(' or ')}: you choose.`;
    const companions = forks.map(({ id }) => id);
    return { ...face, description: [choice, ...warnings].join(' '), changes: [], companions };
  }
  // A card has little room, and the player knows a weapon that the ship already has.
  const lines = held && warnings.length > 0 ? warnings : [description, ...warnings];
  const changes = weaponChanges(next, held && { id: next.id, level: held.level });
  return { ...face, description: lines.join(' '), changes };
}

function describeFork({ id }: CardOffer): CardFace {
  const { name, description, weapon } = rowOf(catalog.forks, id);
  const changes = weaponChanges({ id, level: Math.max(FORK_LEVEL, weaponLevel(weapon)) });
  return { name, description, rank: 'Fork', changes, emblem: id };
}

function describeFusion({ id }: CardOffer): CardFace {
  const { name, description, growth } = rowOf(catalog.fusions, id);
  const level = weaponLevel(id);
  const changes = weaponChanges({ id, level: level + 1 }, level > 0 ? { id, level } : undefined);
  const face = { name, changes, emblem: id };
  if (level > 0)
    return { ...face, description: growth?.[level - 1] ?? description, rank: `Level ${level + 1}` };
  const companions = ingredientsOf(id)?.map(armOf);
  const note = companions?.map((arm) => rowOf(catalog.arms, arm).name).join(' + ');
  return { ...face, description, rank: 'Fusion', note, companions };
}

/** The chief builds that a stat card or an artifact serves, in the player's words. */
export function nameThemes({ themes }: Perk): string {
  return themes
    .slice(0, 2)
    .map((theme) => THEMES[theme].name)
    .join(' · ');
}

function describeStatCard(offer: CardOffer): CardFace {
  const def = rowOf(catalog.statCards, offer.id);
  const { name, description, trade } = def;
  const changes = changesOf(offer).map((change) => ({
    label: change.label,
    before: showStat(lastingStat(change.stat), change.shownAs),
    after: showStat(lastingStat(change.stat, change), change.shownAs),
    ...(trade && change.value < 0 && { isCost: true }),
  }));
  const face = { name, note: nameThemes(def), changes, emblem: offer.id };
  return trade
    ? { ...face, description: trade.gain, cost: trade.cost, rank: 'Trade' }
    : { ...face, description, rank: offer.rarity };
}

function plain(
  table: Record<string, Pick<Perk, 'name' | 'description'>>,
  id: string,
  rank: string,
): CardFace {
  const { name, description } = rowOf(table, id);
  return { name, description, rank, changes: [], emblem: id };
}

const DESCRIBE: Record<CardOffer['type'], (offer: CardOffer) => CardFace> = {
  stat: describeStatCard,
  weapon: describeWeapon,
  fork: describeFork,
  fusion: describeFusion,
  artifact: ({ id }) => ({
    ...plain(catalog.artifacts, id, 'Artifact'),
    note: nameThemes(rowOf(catalog.artifacts, id)),
  }),
  supply: ({ id }) => plain(catalog.supplies, id, 'Supply'),
  prize: ({ id }) => plain(catalog.prizes, id, 'Prize'),
};

/** The text of a card on offer, with the numbers as they are and as they would be. It changes nothing. */
export function describeCard(offer: CardOffer): CardFace {
  return DESCRIBE[offer.type](offer);
}
