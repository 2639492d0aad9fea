import { formatCount } from '../../engine/core/format.ts';
import { FIRST_HULL, HULLS } from '../../game/content/hulls.ts';
import { rowOf } from '../../game/content/table.ts';
import type { Profile } from './format.ts';
import type { SavedRun } from './progress.ts';

const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** A saved run in a few words. */
export function describeSave({ saved: { sector, runDef } }: SavedRun): string {
  return `${rowOf(HULLS, runDef.hull ?? FIRST_HULL).name} · Sector ${sector}`;
}

/** A profile's progress in a few words. */
export function describeProfile({ salvage, unlocked, records }: Profile): string {
  const runs = Object.values(records).reduce((sum, record) => sum + record.runs, 0);
  const banked = `${formatCount(Math.floor(salvage))} salvage`;
  return [counted(runs, 'run'), counted(unlocked.length + 1, 'hull'), banked].join(' · ');
}
