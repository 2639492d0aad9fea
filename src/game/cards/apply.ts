import { type CardOffer, game, pow, repair, SCALING_DIMINISH, ship } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import type { StatChange } from '../catalog/rows.ts';
import { rowOf } from '../catalog/table.ts';
import { grantArtifact } from '../progress/artifacts.ts';
import { modifyShip } from '../ship/buffs.ts';
import { loadout } from '../state.ts';
import { fuse, grantWeapon } from '../weapons/rack.ts';
import { copiesOf } from './deck.ts';
import { RARITY_ODDS } from './odds.ts';

/** What a stat card would give if it were taken now: more when rare, less for each copy held. */
export function changeOf({ id, rarity }: CardOffer): StatChange {
  const { stat, mode, value } = rowOf(catalog.statCards, id);
  return {
    stat,
    mode,
    value: value * RARITY_ODDS[rarity].power * pow(SCALING_DIMINISH, copiesOf(id)),
  };
}

function takeStatCard(offer: CardOffer): void {
  const hpMaxBefore = ship.hpMax;
  modifyShip(offer.id, changeOf(offer));
  repair(ship, ship.hpMax - hpMaxBefore);
}

const TAKE: Record<CardOffer['type'], (offer: CardOffer) => void> = {
  stat: takeStatCard,
  weapon: ({ id }) => grantWeapon(id),
  fusion: ({ id }) => fuse(id),
  artifact: ({ id }) => grantArtifact(id),
  supply: ({ id }) => rowOf(catalog.supplies, id).give(),
  prize: ({ id }) => rowOf(catalog.prizes, id).give(),
};

/** Gives the ship what a card promises, and adds the card to the build. */
export function applyCard(offer: CardOffer): void {
  TAKE[offer.type](offer);
  loadout().picks.push(offer);
  game.found.add(offer.id);
}
