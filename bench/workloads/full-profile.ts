import { FEATS, HULLS, LOCKABLE, STAT_CARDS } from '../../src/content/index.ts';
import { MAX_SAVED_RUNS } from '../../src/game/career/runs.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { parseProfile, writeProfile } from '../../src/ui/profile/format.ts';

/** The cards, and the samples of its history, that a long run has. */
const LONG_RUN = { picks: 50, samples: 200 };

/** From the text of a profile with one saved run, one with every feat and hull, and as many long runs as can be saved. */
export function fillProfile(text: string): string {
  const { profile } = parseProfile(text);
  const run = profile?.runs[0];
  const carry = run?.saved?.runDef.carry;
  if (!profile || !carry) throw new Error('The profile has no saved run.');
  const cards = idsOf(STAT_CARDS);
  carry.picks = Array.from({ length: LONG_RUN.picks }, (_, i) => ({
    type: 'stat',
    id: cards[i % cards.length]!,
    rarity: 'common',
  }));
  carry.totals.history = Array.from({ length: LONG_RUN.samples }, (_, i) => ({
    time: 10 * i,
    sector: 1,
    level: i >> 4,
    kills: 37 * i,
    enemies: i,
    hull: Math.random(),
  }));
  profile.runs = Array.from({ length: MAX_SAVED_RUNS }, (_, i) => ({ ...run, id: `run-${i}` }));
  profile.feats = idsOf(FEATS);
  profile.unlocked = idsOf(HULLS);
  profile.found = [...LOCKABLE, ...cards];
  return writeProfile(profile);
}
