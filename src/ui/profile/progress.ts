// What runs and purchases do to a profile.

import { ECONOMY } from '../../engine/core/config/index.ts';
import { FIRST_HULL, type HullId, HULLS } from '../../game/content/hulls.ts';
import { idsOf } from '../../game/content/table.ts';
import type { ModeRecord, Profile } from './format.ts';

type Run = Profile['runs'][number];

/** A run that can be continued. */
export type SavedRun = Run & { saved: NonNullable<Run['saved']> };

/** The most runs that can be waiting to be continued. */
export const MAX_SAVED_RUNS = 10;
/** Runs without a checkpoint are remembered only so that another tab cannot be paid for them again. */
const MAX_OTHER_RUNS = 20;

const NO_RECORD: ModeRecord = {
  runs: 0,
  wins: 0,
  sector: 0,
  kills: 0,
  longest: 0,
  fastestWin: null,
};

/** Where a run stands. Recording the same report twice changes nothing. */
export interface RunReport {
  id: string;
  mode: string;
  /** Earned since its first sector, and how much of that this page knows to be banked. */
  salvage: number;
  paid: number;
  sector: number;
  kills: number;
  seconds: number;
  found: string[];
  outcome?: 'won' | 'died';
  checkpoint?: SavedRun['saved']['runDef'];
}

const isSaved = (run: Run): run is SavedRun => run.saved !== null;

/** The runs that can be continued, the last flown first. */
export function savedRuns(profile: Profile): SavedRun[] {
  return profile.runs.filter(isSaved);
}

/** The bests of a mode. */
export function recordOf(profile: Profile, mode: string): ModeRecord {
  return profile.records[mode] ?? NO_RECORD;
}

function addToRecord(record: ModeRecord, report: RunReport, known: Run | undefined): ModeRecord {
  const isWin = report.outcome === 'won' && !known?.isOver;
  return {
    runs: record.runs + Number(!known),
    wins: record.wins + Number(isWin),
    sector: Math.max(record.sector, report.sector),
    kills: Math.max(record.kills, report.kills),
    longest: Math.max(record.longest, report.seconds),
    fastestWin: isWin ? Math.min(record.fastestWin ?? Infinity, report.seconds) : record.fastestWin,
  };
}

/** Two tabs may fly the same saved run, and the one that is further on keeps its checkpoint. */
function checkpointAfter({ checkpoint, sector }: RunReport, known: Run | undefined): Run['saved'] {
  const saved = known?.saved ?? null;
  return checkpoint && sector > (saved?.sector ?? 0) ? { sector, runDef: checkpoint } : saved;
}

/**
 * Banks what a run has earned beyond the most that it has ever been paid, so that a sector flown
 * again pays nothing twice. It also notes the run's finds, bests and checkpoint.
 */
export function recordRun(profile: Profile, report: RunReport): void {
  const known = profile.runs.find(({ id }) => id === report.id);
  const paidBefore = Math.max(known?.paid ?? 0, report.paid);
  const paid = Math.max(paidBefore, report.salvage);
  const isOver = report.outcome !== undefined || (known?.isOver ?? false);
  const run = {
    id: report.id,
    paid,
    isOver,
    saved: isOver ? null : checkpointAfter(report, known),
  };
  const runs = [run, ...profile.runs.filter((other) => other !== known)];

  profile.salvage += paid - paidBefore;
  profile.found = [...new Set([...profile.found, ...report.found])];
  profile.records[report.mode] = addToRecord(recordOf(profile, report.mode), report, known);
  profile.runs = [
    ...runs.filter(isSaved).slice(0, MAX_SAVED_RUNS),
    ...runs.filter((each) => !isSaved(each)).slice(0, MAX_OTHER_RUNS),
  ];
}

/** Gives up a saved run. What it had earned stays banked. */
export function discardRun(profile: Profile, id: string): void {
  for (const run of profile.runs) if (run.id === id) run.saved = null;
}

/** The salvage that a hull costs. */
export function priceOf(hull: HullId): number {
  return ECONOMY.hullPrices[hull] ?? 0;
}

/** Whether the player may fly a hull. */
export function owns(profile: Profile, hull: HullId): boolean {
  return priceOf(hull) === 0 || profile.unlocked.includes(hull);
}

/** The hull last chosen. */
export function hullOf(profile: Profile): HullId {
  return idsOf(HULLS).find((id) => id === profile.hull && owns(profile, id)) ?? FIRST_HULL;
}

/** Unlocks a hull, if it is locked and the salvage covers it. */
export function buyHull(profile: Profile, hull: HullId): void {
  if (owns(profile, hull) || profile.salvage < priceOf(hull)) return;
  profile.salvage -= priceOf(hull);
  profile.unlocked.push(hull);
}
