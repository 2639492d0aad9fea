// All that shows during a run. It loads behind the title.

import '../styles/in-run.css';
import type { Phase } from '../../engine/index.ts';
import { createHud } from '../hud/index.ts';
import type { Widget } from '../kit/live.ts';
import { createBriefing } from '../run/briefing.ts';
import { createLevelUp } from '../run/level-up.ts';
import { createPause } from '../run/pause.ts';
import { createResults } from '../run/results.ts';
import { createRevive } from '../run/revive.ts';
import type { Screen, UiActions } from './screen.ts';

/** The HUD, which shows in flight, and the screen of each phase that has one. */
export interface InRun {
  hud: Widget;
  screens: Partial<Record<Phase, Screen>>;
}

/** Builds them all, hidden. */
export function createInRun(actions: UiActions): InRun {
  return {
    hud: createHud(actions),
    screens: {
      paused: createPause(actions),
      levelup: createLevelUp(),
      revive: createRevive(),
      briefing: createBriefing(),
      dead: createResults(actions, 'dead'),
      won: createResults(actions, 'won'),
    },
  };
}
