import { formatCount } from '../../engine/core/format.ts';
import { FIRST_HULL, HULLS } from '../../game/content/hulls.ts';
import { idsOf, rowOf } from '../../game/content/table.ts';
import { formatSalvage } from '../kit/format.ts';
import type { Profile } from './format.ts';
import { owns, type SavedRun } from './progress.ts';

const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** A saved run in a few words. */
export function describeSave({ saved: { sector, runDef } }: SavedRun): string {
  return `${rowOf(HULLS, runDef.hull ?? FIRST_HULL).name} · Sector ${sector}`;
}

/** A profile's progress in a few words. */
export function describeProfile(profile: Profile): string {
  const runs = Object.values(profile.records).reduce((sum, record) => sum + record.runs, 0);
  const hulls = idsOf(HULLS).filter((id) => owns(profile, id)).length;
  const banked = `${formatSalvage(profile.salvage)} salvage`;
  return [counted(runs, 'run'), counted(hulls, 'hull'), banked].join(' · ');
}
