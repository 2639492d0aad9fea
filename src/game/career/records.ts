import { FIRST_MODE } from '../../content/index.ts';
import type { RunDef } from '../../engine/index.ts';
import type { Career, ModeRecord } from './schema.ts';

const NO_RECORD: ModeRecord = {
  runs: 0,
  wins: 0,
  sector: 0,
  kills: 0,
  longest: 0,
  score: 0,
  fastestWin: null,
};

/** The bests of a mode. */
export function recordOf(career: Career, mode: string): ModeRecord {
  return career.records[mode] ?? NO_RECORD;
}

/** The bests of one day's daily run. Only the latest day is kept. */
export function dailyRecordOf({ daily }: Career, seed: string): ModeRecord {
  return daily?.seed === seed ? daily.record : NO_RECORD;
}

function merge(record: ModeRecord, more: Partial<ModeRecord>): ModeRecord {
  const { runs, wins, sector, kills, longest, score, fastestWin } = { ...NO_RECORD, ...more };
  const winTimes = [record.fastestWin, fastestWin].filter((time) => time !== null);
  return {
    runs: record.runs + runs,
    wins: record.wins + wins,
    sector: Math.max(record.sector, sector),
    kills: Math.max(record.kills, kills),
    longest: Math.max(record.longest, longest),
    score: Math.max(record.score, score),
    fastestWin: winTimes.length > 0 ? Math.min(...winTimes) : null,
  };
}

/** Adds a run's figures to the records that it counts toward. */
export function addToRecords(
  career: Career,
  { mode = FIRST_MODE, seed }: RunDef,
  figures: Partial<ModeRecord>,
): void {
  career.records[mode] = merge(recordOf(career, mode), figures);
  // Daily seeds sort by date, so an old run that is continued leaves a later day's bests alone.
  if (mode === 'daily' && seed >= (career.daily?.seed ?? ''))
    career.daily = { seed, record: merge(dailyRecordOf(career, seed), figures) };
}
