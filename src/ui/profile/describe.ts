import { FIRST_HULL, FIRST_MODE, HULLS, MODES } from '../../content/index.ts';
import { formatCount, type RunDef } from '../../engine/index.ts';
import { owns } from '../../game/career/hulls.ts';
import type { SavedRun } from '../../game/career/runs.ts';
import { idsOf, rowOf } from '../../game/catalog/table.ts';
import { twistWords } from '../career/wording.ts';
import { formatSalvage } from '../kit/format.ts';
import type { Profile } from './format.ts';

const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

const DAY = { day: 'numeric', month: 'short' } as const;
const MINUTE = { ...DAY, hour: 'numeric', minute: 'numeric' } as const;

/** The local date of a save, as a list of one; empty for a save that has none. */
const dateOf = (savedAt: number | null, style: Intl.DateTimeFormatOptions): string[] =>
  savedAt === null ? [] : [new Date(savedAt).toLocaleString('en-GB', style)];

const modeOf = ({ mode = FIRST_MODE }: RunDef): string => rowOf(MODES, mode).name;
const levelOf = ({ carry }: RunDef): string => `Level ${carry?.level ?? 1}`;

/** A saved run's mode, sector and level. */
export function describeSave({ saved: { sector, runDef } }: SavedRun): string {
  const place = runDef.mode === 'horde' ? [] : [`Sector ${sector}`];
  return [modeOf(runDef), ...place, levelOf(runDef)].join(' · ');
}

/** Its mode, level and day, for a button. A line breaks only between them. */
export function labelSave({ saved: { runDef, savedAt } }: SavedRun): string {
  const facts = [modeOf(runDef), levelOf(runDef), ...dateOf(savedAt, DAY)];
  return facts.map((fact) => fact.replaceAll(' ', '\u00a0')).join(' · ');
}

/** What else tells one saved run from another. */
export function detailSave({ saved: { runDef, savedAt } }: SavedRun): string {
  const { name } = rowOf(HULLS, runDef.hull ?? FIRST_HULL);
  return [
    name,
    ...twistWords(runDef),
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
