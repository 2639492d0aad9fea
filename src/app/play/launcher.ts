import { game, type RunDef } from '../../engine/core/state/index.ts';
import { endGame } from '../../engine/run/lifecycle.ts';
import type { HullId } from '../../game/content/hulls.ts';
import { dailySeed, FIRST_MODE } from '../../game/content/modes.ts';
import { hullOf, savedRuns } from '../../ui/profile/progress.ts';
import type { ProfileStore } from '../../ui/profile/store.ts';
import type { Launcher } from '../../ui/shell.ts';
import type { Options } from '../boot/options.ts';
import { randomWord, type Runs } from './runs.ts';

/** Turns the menus' presses into runs. One made before `ready` is called counts, and starts then. */
export function createLauncher(
  options: Options,
  store: ProfileStore,
  runs: Runs,
): Launcher & { ready(): void } {
  let hullOfUrl = options.hull;
  let isReady = false;
  let wanted: (() => void) | undefined;

  const chosenHull = (): HullId => hullOfUrl ?? hullOf(store.profile);

  function request(runDef: RunDef, id?: string): void {
    wanted = () => runs.start(runDef, id);
    if (isReady) wanted();
  }

  function launch(mode: string = options.mode ?? FIRST_MODE, hull: string = chosenHull()): void {
    const seed = mode === 'daily' ? dailySeed(new Date()) : (options.seed ?? randomWord());
    request({ seed, hull, mode });
  }

  return {
    launch,
    chosenHull,
    start: () => launch(game.runDef.mode, game.runDef.hull),
    resume(id) {
      const run = savedRuns(store.profile).find((each) => each.id === id);
      if (run) request(structuredClone(run.saved.runDef), id);
    },
    quit() {
      runs.bank();
      endGame();
    },
    chooseHull(id) {
      hullOfUrl = undefined;
      store.update((profile) => (profile.hull = id));
    },
    showHull(id) {
      if (game.phase === 'menu') game.runDef.hull = id;
    },
    ready() {
      isReady = true;
      wanted?.();
    },
  };
}
