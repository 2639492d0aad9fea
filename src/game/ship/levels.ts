import { game, pow, xpForLevel } from '../../engine/index.ts';
import { loadout } from '../state.ts';

/** The curve on which a checkpoint without `freeLevels` won its levels. */
const FIRST_CURVE = { first: 20, growth: 1.155 };

/** The XP that the ship's next level costs, or the level that comes `later` levels after that. */
export function levelCost(later = 0): number {
  return xpForLevel(Math.max(1, game.level - loadout().freeLevels) + later);
}

/**
 * How many of the levels won on the first curve the same XP would not buy today. The ship keeps
 * them, and pays for its next level what any ship with that much XP pays.
 */
export function freeLevelsOf(level: number): number {
  const { first, growth } = FIRST_CURVE;
  let xp = (first * (pow(growth, level - 1) - 1)) / (growth - 1);
  let bought = 1;
  while (xp >= xpForLevel(bought)) xp -= xpForLevel(bought++);
  return level - bought;
}
