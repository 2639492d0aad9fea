// What runs do to a career. Several tabs may fly one run, so nothing here trusts a single page.

import { FEATS } from '../../content/index.ts';
import type { RunDef } from '../../engine/index.ts';
import { awardFeats, dueFeat } from './feats.ts';
import { climb } from './ladder.ts';
import { addToRecords } from './records.ts';
import type { RunResult } from './result.ts';
import type { Career, Save } from './schema.ts';

/** A run as the career knows it. */
export type Run = Career['runs'][number];

/** A run that can be continued. */
export type SavedRun = Run & { saved: Save };

/** With this many saved runs, the player must give one up to start another. */
export const MAX_SAVED_RUNS = 10;
/** Runs without a checkpoint are remembered only so that another tab cannot be paid for them again. */
const MAX_OTHER_RUNS = 20;

/** The gauges that are summed over a career. */
const SUMMED = new Set<string>(
  Object.values(FEATS).flatMap(({ measure, over }) => (over === 'career' ? measure : [])),
);

/** Where a run stands. Recording the same report twice changes nothing. */
export interface RunReport extends RunResult {
  id: string;
  save?: Save;
  /** The stamp of the save that `save` follows from. */
  follows?: string;
}

const isSaved = (run: Run): run is SavedRun => run.saved !== null;

/** The runs that can be continued, the last flown first. */
export function savedRuns(career: Career): SavedRun[] {
  return career.runs.filter(isSaved);
}

/** The run with this id, if the career knows of it. */
export function findRun(career: Career, id: string): Run | undefined {
  return career.runs.find((run) => run.id === id);
}

function putFirst(career: Career, run: Run): void {
  const runs = [run, ...career.runs.filter(({ id }) => id !== run.id)];
  const forgotten = runs.filter((each) => !isSaved(each)).slice(MAX_OTHER_RUNS);
  career.runs = runs.filter((each) => !forgotten.includes(each));
}

/** Counts a new run, which can be reported from then on. */
export function beginRun(career: Career, id: string, runDef: RunDef): void {
  putFirst(career, { id, paid: 0, counted: {}, feats: [], isOver: false, saved: null });
  addToRecords(career, runDef, { runs: 1 });
}

const stepsOf = ({ runDef }: Save): number => runDef.carry?.steps ?? 0;

/** A tab replaces the save that it went on from. It replaces another tab's only from further on. */
function saveAfter({ save, follows }: RunReport, stored: Save | null): Save | null {
  if (!save || !stored) return save ?? stored;
  const isFurther = (save.sector - stored.sector || stepsOf(save) - stepsOf(stored)) > 0;
  return isFurther || follows === stored.stamps[0] ? save : stored;
}

/** Notes a run's bests, and adds to the totals what it has done beyond the most that was ever counted. */
function countGauges(career: Career, { counted }: Run, { gauges }: RunReport): void {
  for (const [id, value] of Object.entries(gauges)) {
    career.bests[id] = Math.max(career.bests[id] ?? 0, value);
    const more = value - (counted[id] ?? 0);
    if (!SUMMED.has(id) || more <= 0) continue;
    career.totals[id] = (career.totals[id] ?? 0) + more;
    counted[id] = value;
  }
}

/**
 * Banks what a run has earned beyond the most that it has ever been paid, and notes its finds, bests
 * and checkpoint. A run that the career does not know, such as one from before an import, is ignored.
 */
export function recordRun(career: Career, report: RunReport): void {
  const known = findRun(career, report.id);
  if (!known) return;
  const { sector, kills, seconds, score, outcome } = report;
  const paid = Math.max(known.paid, report.salvage);
  const isOver = known.isOver || outcome !== undefined;
  const win = outcome === 'won' && !known.isOver && { wins: 1, fastestWin: seconds };

  career.salvage += paid - known.paid;
  career.found = [...new Set([...career.found, ...report.found])];
  addToRecords(career, report.runDef, { sector, kills, longest: seconds, score, ...win });
  countGauges(career, known, report);
  if (win) climb(career, report.runDef);
  const saved = isOver ? null : saveAfter(report, known.saved);
  putFirst(career, { ...known, paid, isOver, saved });
}

/** Awards the feats that are due, in a run's name. */
export function awardFeatsTo(career: Career, id: string): void {
  findRun(career, id)?.feats.push(...awardFeats(career));
}

/** Whether recording a report would meet the goal of a feat. It changes nothing. */
export function wouldEarnFeat(career: Career, report: RunReport): boolean {
  const run = findRun(career, report.id);
  if (!run) return false;
  const trial = structuredClone({ ...career, runs: [{ ...run, saved: null }] });
  recordRun(trial, report);
  return dueFeat(trial) !== undefined;
}

/** Gives up a run. What it had earned stays banked. */
export function discardRun(career: Career, id: string): void {
  const run = findRun(career, id);
  if (run) Object.assign(run, { isOver: true, saved: null });
}
