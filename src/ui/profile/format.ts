// The profile as it is stored and exported. docs/formats.md says how the format may change.

import * as v from 'valibot';
import { CAREER, IDS } from '../../game/career/schema.ts';
import { dropDamagedParts } from './damage.ts';
import { SETTINGS } from './settings.ts';

const FORMAT = 'starwake-profile';
const VERSION = 2;
/** More than ten saved runs take, however long they are. */
const MAX_FILE_MB = 32;

const HEADER = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });

const PROFILE = v.object({
  format: HEADER.entries.format,
  // Version 2 only adds to version 1: checkpoints within a sector, and fields that have defaults.
  version: v.pipe(
    v.picklist([1, VERSION]),
    v.transform(() => VERSION),
  ),
  ...CAREER.entries,
  promptsSeen: IDS,
  settings: v.optional(SETTINGS, {}),
});

/** All that outlasts a run. */
export type Profile = v.InferOutput<typeof PROFILE>;

/**
 * A profile, with the names of any parts that had to be left out of it; or why there is none, as the
 * end of a sentence that begins "It".
 */
export type Reading =
  | { profile: Profile; damage?: string; refusal?: never }
  | { profile?: never; damage?: never; refusal: string };

/** The refusal of a file that is something else altogether. */
export const NOT_A_PROFILE = 'is not a Starwake profile';

/** The profile of a new player. */
export function freshProfile(): Profile {
  return v.parse(PROFILE, { format: FORMAT, version: VERSION, salvage: 0 });
}

/** Reads any text, and never throws. A bad run, record or setting costs only itself. */
export function parseProfile(text: string): Reading {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success && text.includes(FORMAT)) return { refusal: 'is cut short or damaged' };
  const header = v.safeParse(HEADER, json.output);
  if (!header.success) return { refusal: NOT_A_PROFILE };
  const { version } = header.output;
  if (typeof version === 'number' && version > VERSION)
    return { refusal: 'comes from a newer release of Starwake' };
  if (!v.is(PROFILE.entries.version, version))
    return { refusal: 'has a missing or wrong value at version' };

  const { success, output, issues } = v.safeParse(PROFILE, json.output);
  if (success) return { profile: output };
  const damage = dropDamagedParts(json.output as object, issues);
  return { profile: v.parse(PROFILE, { salvage: 0, ...(json.output as object) }), damage };
}

/** Reads a file that the player has picked. One that is too large is refused unread. */
export async function readProfileFile(file: Blob): Promise<Reading> {
  if (file.size > MAX_FILE_MB * 1e6)
    return { refusal: `is larger than the limit of ${MAX_FILE_MB} MB` };
  return file.text().then(parseProfile, () => ({ refusal: 'could not be opened' }));
}

/** The text that is stored and exported. */
export function writeProfile(profile: Profile): string {
  return JSON.stringify(profile);
}
