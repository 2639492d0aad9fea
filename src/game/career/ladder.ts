import { FIRST_HULL, FIRST_MODE, RUNGS } from '../../content/index.ts';
import type { RunDef } from '../../engine/index.ts';
import { idsOf } from '../catalog/table.ts';
import type { Career } from './schema.ts';

/** The number of the highest rung. */
export const TOP_RUNG = idsOf(RUNGS).length;

/** How many rungs a hull has won, from the bottom. */
export function rungsWon(career: Career, hull: string): number {
  return Math.min(TOP_RUNG, career.ladder[hull] ?? 0);
}

/** The highest rung that a hull may fly. */
export function openRung(career: Career, hull: string): number {
  return Math.min(TOP_RUNG, rungsWon(career, hull) + 1);
}

/** The rung of a hull's next Standard run: the one last chosen, or as near to it as the hull has climbed. */
export function rungOf(career: Career, hull: string): number {
  return Math.min(career.rung, openRung(career, hull));
}

/** Whether winning a run counts on the ladder. Only Standard with no mutators does. */
export function isLadderRun({ mode = FIRST_MODE, mutators = [] }: RunDef): boolean {
  return mode === FIRST_MODE && mutators.length === 0;
}

/** Notes a win. On the hull's highest open rung, it opens the next and chooses it. */
export function climb(career: Career, runDef: RunDef): void {
  const { hull = FIRST_HULL, rung = 1 } = runDef;
  if (!isLadderRun(runDef) || rung !== rungsWon(career, hull) + 1) return;
  career.ladder[hull] = rung;
  career.rung = openRung(career, hull);
}
