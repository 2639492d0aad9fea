import {
  type FeatId,
  FEATS,
  GAUGES,
  HULLS,
  type MeasureId,
  STANDINGS,
} from '../../content/index.ts';
import { formatCount } from '../../engine/index.ts';
import { idsOf } from '../catalog/table.ts';
import { owns } from './hulls.ts';
import { rungsWon } from './ladder.ts';
import { recordOf } from './records.ts';
import type { Career, ModeRecord } from './schema.ts';

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const eachMode = (career: Career, field: Exclude<keyof ModeRecord, 'fastestWin'>): number[] =>
  Object.values(career.records).map((record) => record[field]);
const eachLadder = (career: Career): number[] => idsOf(HULLS).map((id) => rungsWon(career, id));

type Proof = (career: Career) => number;

/** What the records prove. They are older than the gauges, and so vouch for the kills as well. */
const PROOFS: Record<keyof typeof STANDINGS, Proof> & Partial<Record<MeasureId, Proof>> = {
  kills: (career) => Math.max(0, ...eachMode(career, 'kills')),
  sector: (career) => Math.max(0, ...eachMode(career, 'sector')),
  dailySector: (career) => recordOf(career, 'daily').sector,
  hordeMinutes: (career) => recordOf(career, 'horde').longest / 60,
  wins: (career) => sum(eachMode(career, 'wins')),
  hardWins: (career) => recordOf(career, 'hard').wins,
  hulls: (career) => idsOf(HULLS).filter((id) => owns(career, id)).length,
  found: (career) => career.found.length,
  topRung: (career) => Math.max(...eachLadder(career)),
  hullsWon: (career) => eachLadder(career).filter(Boolean).length,
  rungsWon: (career) => sum(eachLadder(career)),
};

const SCOPES = { run: ' in one run', career: ' in all' };

/** What a feat asks, as a sentence. */
export function describeFeat(id: FeatId): string {
  const { measure, goal, over } = FEATS[id];
  return `${{ ...GAUGES, ...STANDINGS }[measure].task(formatCount(goal))}${over ? SCOPES[over] : ''}.`;
}

/** How far a career has come toward a feat: a whole number, up to its goal. */
export function progressOf(career: Career, id: FeatId): number {
  const { measure, goal, over } = FEATS[id];
  if (career.feats.includes(id)) return goal;
  const gauged = (over === 'career' ? career.totals : career.bests)[measure] ?? 0;
  return Math.min(goal, Math.floor(Math.max(gauged, PROOFS[measure]?.(career) ?? 0)));
}

/** The feats that are not earned, the nearest first. */
export function openFeats(career: Career): FeatId[] {
  const shareOf = (id: FeatId): number => progressOf(career, id) / FEATS[id].goal;
  const open = idsOf(FEATS).filter((id) => !career.feats.includes(id));
  return open.sort((a, b) => shareOf(b) - shareOf(a));
}

/** A feat whose goal is met, and that has not been awarded; undefined if there is none. */
export function dueFeat(career: Career): FeatId | undefined {
  return idsOf(FEATS).find(
    (id) => !career.feats.includes(id) && progressOf(career, id) === FEATS[id].goal,
  );
}

/** Awards every feat that is due, with any that those bring about. Returns them. */
export function awardFeats(career: Career): FeatId[] {
  const awarded: FeatId[] = [];
  for (let id; (id = dueFeat(career)); awarded.push(id)) {
    const { reward } = FEATS[id];
    career.feats.push(id);
    if (typeof reward === 'number') career.salvage += reward;
  }
  return awarded;
}
