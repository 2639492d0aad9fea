import { FIRST_HULL, FIRST_MODE, HULLS, MODES } from '../../content/index.ts';
import { formatCount } from '../../engine/index.ts';
import { owns } from '../../game/career/hulls.ts';
import type { SavedRun } from '../../game/career/runs.ts';
import { idsOf, rowOf } from '../../game/catalog/table.ts';
import { formatSalvage } from '../kit/format.ts';
import type { Profile } from './format.ts';

const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

const DAY = { day: 'numeric', month: 'short' } as const;
const MINUTE = { ...DAY, hour: 'numeric', minute: 'numeric' } as const;

/** The local date of a save, as a list of one; empty for a save that has none. */
const dateOf = (savedAt: number | null, style: Intl.DateTimeFormatOptions): string[] =>
  savedAt === null ? [] : [new Date(savedAt).toLocaleString('en-GB', style)];

/** A saved run's mode, sector, level and date. */
export function describeSave({ saved: { sector, runDef, savedAt } }: SavedRun): string {
  const { mode = FIRST_MODE, carry } = runDef;
  const place = mode === 'horde' ? [] : [`Sector ${sector}`];
  const facts = [
    rowOf(MODES, mode).name,
    ...place,
    `Level ${carry?.level ?? 1}`,
    ...dateOf(savedAt, DAY),
  ];
  return facts.join(' · ');
}

/** What else tells one saved run from another. */
export function detailSave({ saved: { runDef, savedAt } }: SavedRun): string {
  const { name } = rowOf(HULLS, runDef.hull ?? FIRST_HULL);
  return [
    name,
    ...dateOf(savedAt, MINUTE).map((date) => `saved ${date}`),
    `seed ${runDef.seed}`,
  ].join(' · ');
}

/** A profile's progress in a few words. */
export function describeProfile(profile: Profile): string {
  const runs = Object.values(profile.records).reduce((sum, record) => sum + record.runs, 0);
  const hulls = idsOf(HULLS).filter((id) => owns(profile, id)).length;
  const banked = `${formatSalvage(profile.salvage)} salvage`;
  return [counted(runs, 'run'), counted(hulls, 'hull'), banked].join(' · ');
}
