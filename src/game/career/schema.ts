import * as v from 'valibot';
import { RUN_DEF } from '../run-def.ts';

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
/** Any text, and not one of today's ids, so that a career outlives the content that it names. */
const id = v.pipe(v.string(), v.maxLength(64));
/** Milliseconds since 1970, up to the last that a `Date` can hold. */
const moment = v.pipe(amount, v.maxValue(8.64e15));

/** A list of ids, empty by default. */
export const IDS = v.optional(v.array(id), []);

/** Amounts by id, none by default. */
const AMOUNTS = v.optional(v.record(id, amount), {});
const whole = v.pipe(amount, v.integer());

const MODE_RECORD = v.object({
  runs: amount,
  wins: amount,
  sector: amount,
  kills: amount,
  longest: amount,
  score: v.optional(amount, 0),
  fastestWin: v.nullable(amount),
});

const SAVE = v.object({
  sector: amount,
  runDef: RUN_DEF,
  savedAt: v.nullish(moment, null),
  /** The stamps of the exact snapshots that may stand in for it: its own, then the one before. */
  stamps: IDS,
});

const RUN = v.object({
  id,
  /** Its salvage that is banked, its counts that are in the totals, and the feats that it has earned. */
  paid: amount,
  counted: AMOUNTS,
  feats: IDS,
  isOver: v.boolean(),
  saved: v.nullish(SAVE, null),
});

/** The progress that outlasts a run. */
export const CAREER = v.object({
  salvage: amount,
  hull: v.nullish(id, null),
  unlocked: IDS,
  found: IDS,
  records: v.optional(v.record(id, MODE_RECORD), {}),
  daily: v.nullish(v.object({ seed: id, record: MODE_RECORD }), null),
  runs: v.optional(v.array(RUN), []),
  feats: IDS,
  /** By gauge: the most of any one run, and the sum over all runs. */
  bests: AMOUNTS,
  totals: AMOUNTS,
  /** By hull, the highest rung won. */
  ladder: v.optional(v.record(id, whole), {}),
  /** The rung and the mutators last chosen. */
  rung: v.optional(v.pipe(whole, v.minValue(1)), 1),
  mutators: IDS,
});

/** The salvage, hulls, finds, feats, bests and runs of one player. */
export type Career = v.InferOutput<typeof CAREER>;

/** The bests of one mode. Times are in seconds. */
export type ModeRecord = v.InferOutput<typeof MODE_RECORD>;

/** The checkpoint of a run, and when it was made. */
export type Save = v.InferOutput<typeof SAVE>;
