// How a pilot answers offers.

import { game, type Rng, seededRandom, sendCommand } from '../../engine/index.ts';
import { BANISH, canBanish, PICK_CARD, REROLL } from '../cards/choice.ts';
import { ANSWER_REVIVE } from '../combat/ship-death.ts';
import { PICK_MISSION } from '../run/sector.ts';
import { choices, loadout } from '../state.ts';
import type { Build } from './builds.ts';
import { worthOf } from './worth.ts';

/** It spends a reroll or a banish on a hand with nothing worth this much. */
const POOR_HAND = 2.6;
/** The most that a whim adds to a card's worth, so that it does not always break a tie the same way. */
const WHIM = 0.2;

/** A pilot's dice are its own, and follow from the seed and the number of picks so far. */
const dice = (): Rng => seededRandom(`${game.runDef.seed} pick ${loadout().picks.length}`);

/** Tries for a better hand. Returns whether the hand has changed. */
function redraw(worst: number): boolean {
  const { offers } = choices();
  if (game.rerolls > 0) sendCommand(REROLL);
  else if (canBanish(offers[worst]!)) sendCommand(BANISH, worst);
  return choices().offers !== offers;
}

function pickWell(build: Build): void {
  const roll = dice();
  const worths = choices().offers.map((offer) => worthOf(offer, build) + WHIM * roll());
  const best = Math.max(...worths);
  // A weapon box holds nothing better for a build that has no use for guns.
  const isHopeless = build.source && choices().offerSource === 'weaponBox';
  if (best < POOR_HAND && !isHopeless && redraw(worths.indexOf(Math.min(...worths)))) return;
  sendCommand(PICK_CARD, worths.indexOf(best));
}

/** Answers whatever the run is waiting for. With no build, it picks its cards at random. */
export function decide(build: Build | undefined): void {
  if (game.revivePrompt) sendCommand(ANSWER_REVIVE, 1);
  else if (game.phase === 'briefing') sendCommand(PICK_MISSION, 0);
  else if (build) pickWell(build);
  else sendCommand(PICK_CARD, Math.floor(dice()() * choices().offers.length));
}
