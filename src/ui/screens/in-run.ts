// All that shows during a run. It loads behind the title.

import '../styles/in-run.css';
import type { Phase } from '../../engine/core/state/index.ts';
import { createHud } from '../hud/index.ts';
import type { Widget } from '../kit/live.ts';
import { createLevelUp } from './level-up.ts';
import { createPause } from './pause.ts';
import { createResults } from './results.ts';
import { createRevive } from './revive.ts';
import type { Screen, UiActions } from './screen.ts';

/** The HUD, which shows in flight, and the screen of each phase that has one. */
export interface InRun {
  hud: Widget;
  screens: Partial<Record<Phase, Screen>>;
}

/** Builds them all, hidden. */
export function createInRun(actions: UiActions): InRun {
  return {
    hud: createHud(),
    screens: {
      paused: createPause(actions),
      levelup: createLevelUp(),
      revive: createRevive(),
      dead: createResults(actions),
    },
  };
}
