// The profile as it is stored and exported. docs/formats.md says how the format may change.

import * as v from 'valibot';
import { RUN_DEF } from '../../game/run/schema.ts';
import { SETTINGS } from './settings.ts';

const FORMAT = 'starwake-profile';
const VERSION = 1;
const MAX_FILE_BYTES = 1_000_000;

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
/** Any text, and not one of today's ids, so that a profile outlives the content that it names. */
const id = v.pipe(v.string(), v.maxLength(64));
const ids = v.optional(v.array(id), []);

const MODE_RECORD = v.object({
  runs: amount,
  wins: amount,
  sector: amount,
  kills: amount,
  longest: amount,
  fastestWin: v.nullable(amount),
});

const RUN = v.object({
  id,
  paid: amount,
  isOver: v.boolean(),
  saved: v.nullable(v.object({ sector: amount, runDef: RUN_DEF })),
});

const HEADER = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });

const PROFILE = v.object({
  ...HEADER.entries,
  version: v.literal(VERSION),
  salvage: amount,
  hull: v.nullish(id, null),
  unlocked: ids,
  found: ids,
  promptsSeen: ids,
  records: v.optional(v.record(id, MODE_RECORD), {}),
  runs: v.optional(v.array(RUN), []),
  settings: v.optional(SETTINGS, {}),
});

/** All that outlasts a run. */
export type Profile = v.InferOutput<typeof PROFILE>;

/** The bests of one mode. Times are in seconds. */
export type ModeRecord = v.InferOutput<typeof MODE_RECORD>;

/** A profile, or why there is none, as the end of a sentence that begins "It". */
export type Reading = { profile: Profile; refusal?: never } | { profile?: never; refusal: string };

/** The profile of a new player. */
export function freshProfile(): Profile {
  return v.parse(PROFILE, { format: FORMAT, version: VERSION, salvage: 0 });
}

/** Reads any text, and never throws. */
export function parseProfile(text: string): Reading {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success && text.includes(FORMAT)) return { refusal: 'is cut short or damaged' };
  const header = v.safeParse(HEADER, json.output);
  if (!header.success) return { refusal: 'is not a Starwake profile' };
  const { version } = header.output;
  if (typeof version === 'number' && version > VERSION)
    return { refusal: 'comes from a newer release of Starwake' };
  const { success, output, issues } = v.safeParse(PROFILE, json.output, { abortEarly: true });
  if (success) return { profile: output };
  return { refusal: `has a missing or wrong value at ${v.getDotPath(issues[0])?.slice(0, 80)}` };
}

/** Reads a file that the player has picked. One that is too large is refused unread. */
export async function readProfileFile(file: Blob): Promise<Reading> {
  if (file.size > MAX_FILE_BYTES) return { refusal: 'is larger than the limit of 1 MB' };
  return file.text().then(parseProfile, () => ({ refusal: 'could not be opened' }));
}
