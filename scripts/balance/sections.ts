// The sections of the balance report. Each asks for the runs that it needs, and those are shared.

import { cross, max, median, pairs, range, sum } from 'd3-array';
import { FEATS } from '../../src/content/index.ts';
import { BUILDS } from '../../src/game/autopilot/builds.ts';
import { simulateCareer } from '../../src/game/career/simulate.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { aceRows } from './ace.ts';
import {
  ended,
  isWithin,
  overlap,
  percent,
  record,
  type Row,
  type Runs,
  shareOf,
  spread,
  winRate,
} from './figures.ts';
import type { RunJob } from './play.ts';

/** Plays a share of the seeds. By default the ace flies them, on the first rung, in each hull by turns. */
export type Play = (label: string, changes?: Partial<RunJob>, share?: number) => Promise<Runs>;

/** The rungs between the first and the tenth that are flown. */
const MIDDLE_RUNGS = [4, 7];
/** Two builds have little in common if they share no more than this of their cards. */
const MOST_OVERLAP = 0.4;

/** A career's runs: those flown blind, with random picks, that count as early, and in all. */
const CAREER = { blind: 8, random: 8, early: 20, runs: 100 };

const wins = (runs: Runs): string => `${record(runs)}, ${percent(winRate(runs))}`;

async function ace(play: Play): Promise<Row[]> {
  const runs = await play('Ace');
  const isMet = isWithin(winRate(runs), 0.5, 0.8);
  return [
    { name: 'The ace’s wins on rung 1', target: '50% to 80%', result: wins(runs), isMet },
    ...aceRows(runs),
  ];
}

async function rungs(play: Play): Promise<Row[]> {
  const ladder = [await play('Ace')];
  for (const rung of MIDDLE_RUNGS) ladder.push(await play(`Rung ${rung}`, { rung }));
  ladder.push(await play('Rung 10', { rung: 10 }));
  const rates = ladder.map(winRate);
  return [
    {
      name: `The ace’s wins on rungs ${MIDDLE_RUNGS.join(' and ')}`,
      target: 'falling',
      result: ladder.slice(1, -1).map(wins).join('; '),
      isMet: pairs(rates).every(([lower, higher]) => higher <= lower),
    },
    {
      name: 'The ace’s wins on rung 10',
      target: 'under 15%',
      result: wins(ladder.at(-1)!),
      isMet: rates.at(-1)! < 0.15,
    },
  ];
}

async function blind(play: Play): Promise<Row[]> {
  const runs = await play('Blind', { pilot: 'blind' });
  const reached = runs.filter(({ sector }) => sector >= 3).length;
  return [
    {
      name: 'The blind pilot’s wins',
      target: 'at most 15%',
      result: wins(runs),
      isMet: winRate(runs) <= 0.15,
    },
    {
      name: 'The blind pilot reaches sector 3',
      target: 'usually',
      result: `${reached} of ${runs.length}`,
      isMet: reached > runs.length / 2,
    },
  ];
}

async function picks(play: Play): Promise<Row[]> {
  const good = await play('Ace');
  const random = await play('Random', { randomPicks: true });
  return [
    {
      name: 'Wins by good picks, and by random ones',
      target: 'at least 2 to 1',
      result: `${record(good)}, and ${record(random)}`,
      isMet: winRate(good) > 0 && winRate(good) >= 2 * winRate(random),
    },
  ];
}

async function builds(play: Play): Promise<Row[]> {
  const ids = idsOf(BUILDS).filter((id) => id !== 'any');
  const rows: Row[] = [];
  const winners: Runs[] = [];
  for (const build of ids) {
    const { hull, source } = BUILDS[build];
    const runs = await play(build, { build, hull }, 1 / ids.length);
    const won = ended(runs, 'won');
    const shares = source ? won.map((run) => shareOf(run, source)) : [];
    winners.push(won);
    rows.push({
      name: `The ${build} build, in the ${hull}`,
      target: source ? `wins, with 60% by ${source}s` : 'wins',
      result: record(runs) + (source ? `, with ${spread(shares, percent)}` : ''),
      isMet: source ? isWithin(median(shares), 0.6, 1) : won.length > 0,
    });
  }
  const shared = cross(winners, winners)
    .filter(([first, second]) => first !== second)
    .map(([first, second]) => median(cross(first, second, overlap)));
  const most = max(shared, (share) => share);
  rows.push({
    name: 'Cards that the two likest builds share',
    target: `at most ${percent(MOST_OVERLAP)}`,
    result: most === undefined ? 'none won' : percent(most),
    isMet: isWithin(most, 0, MOST_OVERLAP),
  });
  return rows;
}

/** A player who learns: blind at first, then dodging but picking at random, and then an ace for good. */
async function career(play: Play): Promise<Row[]> {
  const beginner = (await play('Blind', { pilot: 'blind' })).slice(0, CAREER.blind);
  const learner = (await play('Random', { randomPicks: true })).slice(0, CAREER.random);
  const aces = await play('Ace');
  const later = range(CAREER.runs).map((i) => aces[i % aces.length]!);
  const runs = [...beginner, ...learner, ...later].slice(0, CAREER.runs);
  const steps = simulateCareer(runs.map(({ result }) => result));
  const early = steps.slice(0, CAREER.early);
  const fruitful = early.filter(({ feats, bought }) => feats.length + bought.length > 0).length;
  const left = idsOf(FEATS).length - sum(steps, ({ feats }) => feats.length);
  return [
    {
      name: `A career’s first ${CAREER.early} runs that unlock something`,
      target: 'most',
      result: `${fruitful} of ${early.length}`,
      isMet: fruitful > early.length / 2,
    },
    {
      name: `Feats left after ${CAREER.runs} runs`,
      target: 'some',
      result: `${left} of ${idsOf(FEATS).length}`,
      isMet: left > 0,
    },
  ];
}

/** Each section, by the name that `--only` takes. */
export const SECTIONS = { ace, blind, picks, career, builds, rungs };
