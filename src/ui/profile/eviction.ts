// A browser may clear a site's storage: Safari does after seven days without a visit.

import { game, loadFlag, saveFlag } from '../../engine/index.ts';
import { savedRuns } from '../../game/career/runs.ts';
import type { Profile } from './format.ts';
import type { ProfileStore } from './store.ts';

/** It is of this browser, and so is no part of the profile. */
const TOLD_KEY = 'starwake.evictionTold';

/** Whether the browser has refused to keep the storage, and its offer to install the game, if it makes one. */
export const eviction: { isPossible: boolean; install?: () => void } = { isPossible: false };

const hasProgress = (profile: Profile): boolean =>
  profile.salvage >= 1 || profile.unlocked.length > 0 || savedRuns(profile).length > 0;

/** Keeps the browser's offer to install the game. It comes once, early in the page's life. */
export function catchInstallOffer(): void {
  window.addEventListener('beforeinstallprompt', (event) => {
    eviction.install = () => {
      eviction.install = undefined;
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
}

/**
 * Asks the browser to keep the storage, and tells the player once if it will not. It waits until there
 * is progress to lose and the title is showing, since Firefox puts the question to the player.
 */
export function guardAgainstEviction(store: ProfileStore, tell: (news: string) => void): void {
  let hasAsked = false;
  async function ask(): Promise<void> {
    if (hasAsked || game.phase !== 'menu' || !hasProgress(store.profile)) return;
    hasAsked = true;
    // Plain HTTP has no `navigator.storage`, and a sandboxed frame rejects.
    eviction.isPossible = !(await navigator.storage?.persist().catch(() => false));
    if (eviction.isPossible && !loadFlag(TOLD_KEY) && saveFlag(TOLD_KEY, true))
      tell(
        'This browser may clear your progress if you stay away. Export it, or install the game: see Settings, Profile.',
      );
  }
  // A run is recorded just before it gives way to the title.
  store.subscribe(() => queueMicrotask(() => void ask()));
  void ask();
}
