// From what a player chooses to the definition of a run.

import { FIRST_MODE, LOCKABLE, type MutatorId, MUTATORS } from '../../content/index.ts';
import { type RunDef, seededRandom } from '../../engine/index.ts';
import { idsOf } from '../catalog/table.ts';
import { rungOf } from './ladder.ts';
import type { Career } from './schema.ts';
import { lockOn, unlockedBy } from './unlocks.ts';

const DAILY_MUTATORS = 2;

/** The mutators of the daily run that has this seed. */
export function dailyMutators(seed: string): MutatorId[] {
  const rng = seededRandom(`${seed}:mutators`);
  const left = idsOf(MUTATORS);
  const draw = (): MutatorId => left.splice(Math.floor(rng() * left.length), 1)[0]!;
  return Array.from({ length: DAILY_MUTATORS }, draw);
}

/** The mutators that the player has switched on, and may use. */
export function mutatorsOf(career: Career): MutatorId[] {
  return idsOf(MUTATORS).filter((id) => career.mutators.includes(id) && !lockOn(career, id));
}

/** What a run of a mode may offer. The Daily offers everything, so that it is the same for everyone. */
export function unlockedIn(career: Career, mode: string | undefined): string[] {
  return mode === 'daily' ? [...LOCKABLE] : unlockedBy(career);
}

/** The run that a career flies next on a seed, in a hull and a mode. */
export function defineRun(
  career: Career,
  { seed, hull, mode }: Required<Pick<RunDef, 'seed' | 'hull' | 'mode'>>,
): RunDef {
  return {
    seed,
    hull,
    mode,
    rung: mode === FIRST_MODE ? rungOf(career, hull) : 1,
    mutators: mode === 'daily' ? dailyMutators(seed) : mutatorsOf(career),
    unlocked: unlockedIn(career, mode),
  };
}

/** A run that owes nothing to any career, as for a demonstration: all is unlocked, and only the Daily has mutators. */
export function plainRun({ seed, hull, mode = FIRST_MODE }: RunDef & { hull: string }): RunDef {
  return { seed, hull, mode, ...(mode === 'daily' && { mutators: dailyMutators(seed) }) };
}
