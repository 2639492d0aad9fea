import { SCALING_DIMINISH } from '../../engine/core/config/index.ts';
import { pow } from '../../engine/core/math/index.ts';
import { type CardOffer, game, ship } from '../../engine/core/state/index.ts';
import { repair } from '../../engine/player/health.ts';
import { RARITY_ODDS, STAT_CARDS } from '../content/cards.ts';
import { PRIZES } from '../content/prizes.ts';
import { SUPPLIES } from '../content/supplies.ts';
import { rowOf } from '../content/table.ts';
import { grantArtifact } from '../progress/artifacts.ts';
import { modifyShip, type StatChange } from '../progress/buffs.ts';
import { fuse, grantWeapon } from '../weapons/rack.ts';
import { copiesOf } from './deck.ts';

/** What a stat card would give if it were taken now: more when rare, less for each copy held. */
export function changeOf({ id, rarity }: CardOffer): StatChange {
  const { stat, mode, value } = rowOf(STAT_CARDS, id);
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
  supply: ({ id }) => rowOf(SUPPLIES, id).give(),
  prize: ({ id }) => rowOf(PRIZES, id).give(),
};

/** Gives the ship what a card promises, and adds the card to the build. */
export function applyCard(offer: CardOffer): void {
  TAKE[offer.type](offer);
  game.picks.push(offer);
  game.found.add(offer.id);
}
