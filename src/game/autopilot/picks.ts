// How a pilot answers offers.

import {
  type CardOffer,
  game,
  RARITIES,
  seededRandom,
  sendCommand,
  ship,
  type ShipStat,
} from '../../engine/index.ts';
import { PICK_CARD, REROLL } from '../cards/choice.ts';
import { catalog } from '../catalog/index.ts';
import { ANSWER_REVIVE } from '../combat/ship-death.ts';
import { PICK_MISSION } from '../run/sector.ts';
import { choices, loadout } from '../state.ts';
import { weaponLevel } from '../weapons/rack.ts';
import type { Build } from './builds.ts';

/** What a common card is worth by the stat that it raises, where a weapon's level is worth 3. */
const STAT_WORTH: Partial<Record<ShipStat, number>> = {
  damageMult: 2.6,
  fireRateMult: 2,
  hpRegen: 2,
  shieldMax: 2,
  hpMax: 1.8,
  lifeSteal: 1.8,
  xpGainMult: 1.4,
  critChance: 1.3,
  shieldRegenDelay: 1.3,
  areaMult: 1.3,
};
/** It spends a reroll on a hand with nothing worth this much. */
const POOR_HAND = 1.6;
/** What a build adds to the worth of a card that it wants. */
const FAVOUR = 3;

function plainWorth({ type, id, rarity }: CardOffer): number {
  if (type === 'fusion') return 10;
  if (type === 'supply') return ship.hp < ship.hpMax / 2 ? 1 : 0.1;
  if (type === 'weapon') return weaponLevel(id) > 0 ? 3 + weaponLevel(id) / 10 : 3.2;
  if (type !== 'stat') return 3;
  const { changes, trade } = catalog.statCards[id]!;
  if (trade) return 0.5;
  return (STAT_WORTH[changes[0]!.stat] ?? 0.8) * (1 + 0.45 * RARITIES.indexOf(rarity));
}

function pickWell(build: Build): void {
  const worths = choices().offers.map(
    (offer) => plainWorth(offer) + (build.wants.includes(offer.id) ? FAVOUR : 0),
  );
  const best = Math.max(...worths);
  const { rerolls } = game;
  if (best < POOR_HAND && rerolls > 0) sendCommand(REROLL);
  // A reroll that found nothing new was not spent.
  if (game.rerolls === rerolls) sendCommand(PICK_CARD, worths.indexOf(best));
}

/** Its dice are its own, and follow from the seed and the number of picks so far. */
function pickAtRandom(): void {
  const roll = seededRandom(`${game.runDef.seed} pick ${loadout().picks.length}`)();
  sendCommand(PICK_CARD, Math.floor(roll * choices().offers.length));
}

/** Answers whatever the run is waiting for. With no build, it picks its cards at random. */
export function decide(build: Build | undefined): void {
  if (game.revivePrompt) sendCommand(ANSWER_REVIVE, 1);
  else if (game.phase === 'briefing') sendCommand(PICK_MISSION, 0);
  else if (build) pickWell(build);
  else pickAtRandom();
}
