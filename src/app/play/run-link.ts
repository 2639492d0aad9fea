// A run as a link. docs/formats.md has the format.

import { base64ToString, stringToBase64 } from 'uint8array-extras';
import * as v from 'valibot';
import type { RunDef } from '../../engine/index.ts';
import { RUN_DEF } from '../../game/run-def.ts';

const PREFIX = '#run=';
const VERSION = 1;
/** Several times what the longest run's link takes. */
const MAX_LENGTH = 8000;

const BODY = v.object({
  version: v.number(),
  run: v.looseObject({}),
  score: v.fallback(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0),
});

/** What is wrong with each field of a run, as the end of a sentence that begins "It". */
const FAULTS: Partial<Record<string, string>> = {
  seed: 'has no seed, or one that is too long',
  hull: 'names a hull that this release does not have',
  mode: 'names a mode that this release does not have',
  rung: 'names a rung that is not on the ladder',
  mutators: 'names a mutator twice, or one that this release does not have',
  unlocked: 'has a damaged list of what is unlocked',
};
const DAMAGED = 'is cut short or damaged';

/** A run from its start, and the score that its sender had reached. */
export interface RunLink {
  runDef: RunDef;
  score: number;
}

/** The fragment of a link to a run. How far the run has got is no part of it. */
export function writeRunLink({ runDef, score }: RunLink): string {
  const run = { ...runDef, carry: undefined };
  return (
    PREFIX + stringToBase64(JSON.stringify({ version: VERSION, run, score }), { urlSafe: true })
  );
}

function decode(text: string): unknown {
  try {
    return JSON.parse(base64ToString(text));
  } catch {
    return undefined;
  }
}

/**
 * Reads any fragment, and never throws. It gives the run; or why there is none, as the end of a sentence
 * that begins "It"; or undefined if the fragment is not meant as a link to a run.
 */
export function readRunLink(fragment: string): RunLink | string | undefined {
  if (!fragment.startsWith(PREFIX)) return undefined;
  if (fragment.length > MAX_LENGTH) return 'is far too long';
  const json = decode(fragment.slice(PREFIX.length));
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), json))
    return 'comes from a newer release of Starwake';
  const body = v.safeParse(BODY, json);
  if (!body.success) return DAMAGED;
  const { carry: _, ...run } = body.output.run;
  const { success, output, issues } = v.safeParse(RUN_DEF, run);
  if (success) return { runDef: output, score: body.output.score };
  return FAULTS[String(issues[0].path?.[0].key)] ?? DAMAGED;
}
