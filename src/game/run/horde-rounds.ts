// The bosses of the Horde mode, which come with no arena.

import { defineState, game } from '../../engine/index.ts';
import { activeBosses, sendBoss } from '../bosses/fight.ts';
import { voyage } from '../state.ts';
import { bossesOf } from './itinerary.ts';

/** A round comes every `seconds`. From the round of the `finale` on, each has `finaleBosses`. */
export const HORDE_ROUNDS = { seconds: 300, finale: 4, finaleBosses: 2 } as const;

/** The factor on a boss's health: the mode's enemies are frail, and its builds run away. */
const HEALTH = { first: 1.2, perRound: 0.5 };

/** The latest round that has come, and the latest that has been beaten. */
export const hordeRounds = defineState('hordeRounds', () => ({ called: 0, beaten: 0 }));

/** Whether the finale has been beaten, so that the way out is open. */
export function isFinaleBeaten(): boolean {
  return hordeRounds().beaten >= HORDE_ROUNDS.finale;
}

/** Sends each round as it comes due. One that is still being fought holds back the next. */
export function updateHordeRounds(): void {
  if (!game.isHorde || game.spawnProfile === 'none' || activeBosses().length > 0) return;
  const rounds = hordeRounds();
  rounds.beaten = rounds.called;
  const due = Math.floor(voyage().sectorTime / HORDE_ROUNDS.seconds);
  if (due <= rounds.called) return;
  rounds.called = due;
  const count = due >= HORDE_ROUNDS.finale ? HORDE_ROUNDS.finaleBosses : 1;
  for (const id of bossesOf(due, count)) sendBoss(id, HEALTH.first + HEALTH.perRound * (due - 1));
}
