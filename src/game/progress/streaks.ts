import { countDown, game, Juice, Sig, SIM_DT } from '../../engine/index.ts';
import { earnXp } from '../loot/xp.ts';
import { levelCost } from '../ship/levels.ts';
import { voyage } from '../state.ts';

/** A streak lasts while kills come within `window` seconds. Each milestone pays `share` of a level. */
export const STREAK = { window: 2, first: 20, share: 0.08 } as const;

/** The seconds over which the rate of kills is averaged. */
const RATE_MEMORY = 30;

/** The kills at which the present streak next pays: each milestone is twice the last. */
export function nextMilestone(): number {
  return STREAK.first << game.streak;
}

/** The listener that counts a kill toward the streak. */
export function extendStreak(): void {
  game.killStreak++;
  game.killStreakTimer = STREAK.window;
  game.bestStreak = Math.max(game.bestStreak, game.killStreak);
  voyage().killsPerMinute += 60 / RATE_MEMORY;
  if (game.killStreak < nextMilestone()) return;
  game.streak++;
  earnXp(levelCost() * STREAK.share);
  Juice.fire('kill');
  Sig.fire('streak', 0, 0, game.killStreak);
}

/** Ends a streak that has gone quiet. */
export function ageStreak(): void {
  voyage().killsPerMinute *= 1 - SIM_DT / RATE_MEMORY;
  game.killStreakTimer = countDown(game.killStreakTimer, SIM_DT);
  if (game.killStreakTimer === 0) game.killStreak = game.streak = 0;
}
