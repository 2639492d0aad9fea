import { dailySeed, FIRST_MODE, type HullId } from '../../content/index.ts';
import { game, isOver, type RunDef } from '../../engine/core/state/index.ts';
import { endGame } from '../../engine/run/lifecycle.ts';
import { isReplaying } from '../../engine/run/replay.ts';
import { defineRun, plainRun } from '../../game/career/define-run.ts';
import { hullOf } from '../../game/career/hulls.ts';
import { isLadderRun } from '../../game/career/ladder.ts';
import { discardRun, MAX_SAVED_RUNS, savedRuns } from '../../game/career/runs.ts';
import { describeSave } from '../../ui/profile/describe.ts';
import type { ProfileStore } from '../../ui/profile/store.ts';
import type { Launcher, Shell } from '../../ui/shell.ts';
import type { Options } from '../boot/options.ts';
import { randomWord } from './random-word.ts';
import { watchAgain } from './replays.ts';
import type { Runs } from './runs.ts';

const RESTART = {
  title: 'Restart the run?',
  text: 'This run ends, and cannot be continued. Its salvage stays banked.',
  yes: 'Start over',
  no: 'Keep it',
};

/** Turns the menus' presses into runs. One made before `ready` is called counts, and starts then. */
export function createLauncher(
  options: Options,
  store: ProfileStore,
  runs: Runs,
  ask: Shell['ask'],
): Launcher & { ready(): void } {
  let hullOfUrl = options.hull;
  let isReady = false;
  let wanted: (() => void) | undefined;

  const chosenHull = (): HullId => hullOfUrl ?? hullOf(store.profile);

  function request(start: () => void): void {
    wanted = start;
    if (isReady) start();
  }

  /** Calls `start` once there is room for another saved run, which only the player can make. */
  function withRoom(start: () => void): void {
    const saved = savedRuns(store.profile);
    if (saved.length < MAX_SAVED_RUNS) return start();
    const oldest = saved.at(-1)!;
    const text = `${saved.length} runs are saved. A new one takes the place of the oldest: ${describeSave(oldest)}. To give up another, see Modes.`;
    const question = { title: 'Discard the oldest run?', text, yes: 'Discard', no: 'Keep it' };
    void ask({ ...question, isUrgent: true }).then((isYes) => {
      if (!isYes) return;
      store.update((profile) => discardRun(profile, oldest.id));
      start();
    });
  }

  function nextRun(mode: string = options.mode ?? FIRST_MODE, hull: string = chosenHull()): RunDef {
    const seed = mode === 'daily' ? dailySeed(new Date()) : (options.seed ?? randomWord());
    return defineRun(store.profile, { seed, hull, mode });
  }

  /** The run is defined as it starts, when it is known whether the page is a demonstration. */
  function launch(mode?: string, hull: string = chosenHull(), twists: Partial<RunDef> = {}): void {
    const begin = (): void => {
      const next = nextRun(mode, hull);
      runs.start(store.isAttached ? { ...next, ...twists } : plainRun({ ...next, hull }));
    };
    if (runs.wouldSave(hull)) withRoom(() => request(begin));
    else request(begin);
  }

  function flyAgain(): void {
    const { carry: _, ...flown } = game.runDef;
    if (runs.isVisiting) return runs.visit(flown);
    const { mode, hull, rung = 1, mutators = [] } = flown;
    const climbs = game.phase === 'won' && runs.own && isLadderRun(flown);
    runs.discard();
    launch(mode, hull, mode === 'daily' || climbs ? {} : { rung, mutators });
  }

  return {
    launch,
    nextRun,
    visit: (runDef) => request(() => runs.visit(runDef)),
    ownRun: () => runs.own,
    chosenHull,
    start() {
      if (isReplaying()) watchAgain();
      else if (isOver(game.phase)) flyAgain();
      else void ask(RESTART).then((isYes) => isYes && flyAgain());
    },
    resume: (id) =>
      request(() => void runs.resume(id).catch((error: unknown) => reportError(error))),
    quit() {
      runs.leave();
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
