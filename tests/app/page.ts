import { createLauncher } from '../../src/app/play/launcher.ts';
import { Runs } from '../../src/app/play/runs.ts';
import type { HullId } from '../../src/content/index.ts';
import { endGame, game, setPaused, startNewGame } from '../../src/engine/index.ts';
import { savedRuns } from '../../src/game/career/runs.ts';
import { packCarry } from '../../src/game/run/carry.ts';
import { voyage } from '../../src/game/state.ts';
import type { Question } from '../../src/ui/shell.ts';
import { FakeDisplay } from '../engine/support.ts';
import { openTab } from '../ui/tab.ts';

/** The app without a display, on whatever storage has been stubbed. It gives `answer` to each question. */
export function loadPage(hull?: HullId) {
  endGame();
  const { store, told } = openTab();
  const notify = (news: string) => void told.push(news);
  const runs = new Runs(store, notify);
  const ask = async ({ title }: Question) => (page.asked.push(title), page.answer);
  const launcher = createLauncher({ hull, autoplay: false, diag: false }, store, runs, ask);
  launcher.ready();
  const page = {
    store,
    told,
    runs,
    launcher,
    ask,
    notify,
    asked: [] as string[],
    answer: true,
    saved: () => savedRuns(store.profile),
    resume: (index = 0): Promise<void> => runs.resume(savedRuns(store.profile)[index]!.id),
    /** Flies on for so much of the run's time, with no cards to stop it. */
    fly(seconds: number) {
      const display = new FakeDisplay();
      const end = game.time + seconds;
      setPaused(false);
      while (game.time < end && game.phase === 'playing') {
        game.xp = 0;
        display.frame();
        runs.watch();
      }
    },
    finishSector(salvage: number) {
      voyage().salvage += salvage;
      startNewGame({ ...game.runDef, carry: packCarry() });
      runs.watch();
    },
    end(phase: 'dead' | 'won', salvage: number) {
      voyage().salvage += salvage;
      game.phase = phase;
      runs.watch();
    },
  };
  return page;
}

/** Lets the answer to a question take effect. */
export const answered = () => new Promise((resolve) => setTimeout(resolve));
