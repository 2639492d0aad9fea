import { guardAgainstEviction } from '../../ui/profile/eviction.ts';
import type { ProfileStore } from '../../ui/profile/store.ts';
import type { Runs } from './runs.ts';
import { shareEngineFlags } from './settings.ts';

/** The wait before a write that failed is tried again. No event tells that storage has room. */
const RETRY_MS = 3000;

/** Stores the profile and the run from now on, and takes up what other tabs store. */
export function keepProgress(store: ProfileStore, runs: Runs, tell: (news: string) => void): void {
  store.attach();
  shareEngineFlags(store);
  guardAgainstEviction(store, tell);
  const saveAll = (): void => {
    runs.save();
    store.flush();
  };
  window.addEventListener('storage', () => store.sync());
  window.addEventListener('pagehide', saveAll);
  document.addEventListener('visibilitychange', saveAll);
  setInterval(() => store.flush(), RETRY_MS);
}
