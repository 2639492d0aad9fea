import { FEATS } from '../../content/index.ts';
import { awardFeats, dueFeat } from '../../game/career/feats.ts';
import { savedRuns } from '../../game/career/runs.ts';
import { rowOf } from '../../game/catalog/table.ts';
import { onChange } from '../../ui/kit/live.ts';
import { guardAgainstEviction } from '../../ui/profile/eviction.ts';
import type { ProfileStore } from '../../ui/profile/store.ts';
import type { Runs } from './runs.ts';
import { shareEngineFlags } from './settings.ts';

/** The wait before a write that failed is tried again. No event tells that storage has room. */
const RETRY_MS = 3000;

function keepSnapshotsTidy(store: ProfileStore, runs: Runs): void {
  const prune = onChange<number>(() => runs.pruneSnapshots());
  const check = (): void => prune(savedRuns(store.profile).length);
  store.subscribe(check);
  // This also opens the database, which a page that is closing would have no time to do.
  check();
}

/** Awards and tells of feats that are met outside a run: by an earlier release's records, an import or a purchase. */
export function keepFeatsAwarded(store: ProfileStore, tell: (news: string) => void): void {
  const check = (): void => {
    if (!dueFeat(store.profile)) return;
    const known = store.profile.feats.length;
    store.update(awardFeats);
    const names = store.profile.feats.slice(known).map((id) => rowOf(FEATS, id).name);
    const earned = names.length > 1 ? `${names.length} feats earned` : `Feat earned: ${names[0]}`;
    if (names.length > 0) tell(`${earned}. See Records, Feats.`);
  };
  store.subscribe(check);
  check();
}

/** Stores the profile and the run from now on, and takes up what other tabs store. */
export function keepProgress(store: ProfileStore, runs: Runs, tell: (news: string) => void): void {
  store.attach();
  shareEngineFlags(store);
  guardAgainstEviction(store, tell);
  keepSnapshotsTidy(store, runs);
  keepFeatsAwarded(store, tell);
  const saveAll = (): void => {
    runs.save();
    store.flush();
  };
  window.addEventListener('storage', () => store.sync());
  window.addEventListener('pagehide', saveAll);
  document.addEventListener('visibilitychange', saveAll);
  setInterval(() => store.flush(), RETRY_MS);
}
