// Phrases about a run's rung and mutators. The title needs them, so they load no art.

import { FIRST_HULL, FIRST_MODE, HULLS, MODES, MUTATORS } from '../../content/index.ts';
import type { RunDef } from '../../engine/index.ts';
import { rowOf } from '../../game/catalog/table.ts';

type Choices = Omit<RunDef, 'seed'>;

/** The names of a run's mutators. */
export function mutatorNames({ mutators = [] }: Choices): string[] {
  return mutators.map((id) => rowOf(MUTATORS, id).name);
}

/** What sets a run apart from a plain one: its rung above the first, and its mutator or their number. */
export function twistWords(choices: Choices): string[] {
  const { rung = 1 } = choices;
  const names = mutatorNames(choices);
  return [
    ...(rung > 1 ? [`Rung ${rung}`] : []),
    ...(names.length > 1 ? [`${names.length} mutators`] : names),
  ];
}

/** A run's mode, hull, rung and mutators. */
export function describeRun(choices: Choices): string {
  const { mode = FIRST_MODE, hull = FIRST_HULL, rung } = choices;
  const names = [rowOf(MODES, mode).name, rowOf(HULLS, hull).name];
  return [...names, ...twistWords({ rung }), ...mutatorNames(choices)].join(' · ');
}

/** A factor on the score: ×1, ×1.15. */
export function formatFactor(factor: number): string {
  return `×${Number(factor.toFixed(2))}`;
}
