import { type CardOffer, game, pow, repair, SCALING_DIMINISH, ship } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import type { CardStat } from '../catalog/perk.ts';
import { rowOf } from '../catalog/table.ts';
import { grantArtifact } from '../progress/artifacts.ts';
import { modifyShip } from '../ship/buffs.ts';
import { choices, loadout } from '../state.ts';
import {
  awaitsFork,
  chooseFork,
  fuse,
  grantWeapon,
  maxLevelOf,
  weaponLevel,
} from '../weapons/rack.ts';
import { BOX_WEAPON, copiesOf, RARITY_ODDS } from './odds.ts';

/** What a stat card would give if it were taken now: more when rare, less for each copy held. */
export function changesOf({ id, rarity }: CardOffer): CardStat[] {
  const { changes, trade } = rowOf(catalog.statCards, id);
  const power = trade ? 1 : RARITY_ODDS[rarity].power * pow(SCALING_DIMINISH, copiesOf(id));
  return changes.map((change) => ({ ...change, value: change.value * power }));
}

/** The level to which a weapon's or a fusion's card would bring it. */
export function levelAfter({ id, rarity }: CardOffer): number {
  const levels = rarity === BOX_WEAPON.rarity ? BOX_WEAPON.levels : 1;
  return Math.min(maxLevelOf(id), weaponLevel(id) + levels);
}

/** Owes the player a choice of fork for each weapon that awaits one, before any other cards. */
export function oweForks(): void {
  const forks = ship.weapons.filter(awaitsFork).map(() => 'fork' as const);
  choices().owedOffers = [...forks, ...choices().owedOffers.filter((owed) => owed !== 'fork')];
}

function takeStatCard(offer: CardOffer): void {
  const hpMaxBefore = ship.hpMax;
  for (const { stat, mode, value } of changesOf(offer)) modifyShip(offer.id, { stat, mode, value });
  repair(ship, ship.hpMax - hpMaxBefore);
  if (!loadout().cards.includes(offer.id)) loadout().cards.push(offer.id);
}

function takeWeapon(offer: CardOffer): void {
  const level = levelAfter(offer);
  while (weaponLevel(offer.id) < level) grantWeapon(offer.id);
  oweForks();
}

const TAKE: Record<CardOffer['type'], (offer: CardOffer) => void> = {
  stat: takeStatCard,
  weapon: takeWeapon,
  fork: ({ id }) => chooseFork(id),
  fusion: ({ id }) => fuse(id),
  artifact: ({ id }) => grantArtifact(id),
  supply: ({ id }) => rowOf(catalog.supplies, id).give(),
  prize: ({ id }) => rowOf(catalog.prizes, id).give(),
};

/** Gives the ship what a card promises. */
export function applyCard(offer: CardOffer): void {
  TAKE[offer.type](offer);
  game.found.add(offer.id);
}
