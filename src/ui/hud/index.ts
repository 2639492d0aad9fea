import { setPaused } from '../../engine/index.ts';
import { icon } from '../art/icons/index.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { updateAll, type Widget } from '../kit/live.ts';
import type { UiActions } from '../screens/screen.ts';
import { createArtifacts } from './artifacts.ts';
import { createBanner } from './banner.ts';
import { createBossBar } from './boss.ts';
import { createBuffs } from './buffs.ts';
import { createClock } from './clock.ts';
import { watchFeats } from './feat-news.ts';
import { createGift } from './gift.ts';
import { createHeat } from './heat.ts';
import { createObjective } from './objective.ts';
import { createProgress } from './progress.ts';
import { createQuest } from './quest.ts';
import { createRadar } from './radar.ts';
import { createStarPower } from './star-power.ts';
import { createStreak } from './streak.ts';
import { createVitals } from './vitals.ts';
import { createWarnings } from './warnings.ts';
import { createWeapons } from './weapons.ts';
import { createWheel } from './wheel.ts';

function pauseButton(): HTMLElement {
  const button = html('button', 'pause-button', html('span', 'hex', icon('pause')));
  button.addEventListener('click', () => setPaused(true));
  return withAttributes(button, { 'aria-label': 'Pause' });
}

function stack(className: string, widgets: Widget[]): Widget {
  return {
    element: html('div', className, ...widgets.map((part) => part.element)),
    update: () => updateAll(widgets),
  };
}

/** Everything that is shown round the edge of the picture in flight. */
export function createHud(actions: UiActions): Widget {
  const hud = stack('hud', [
    createProgress(),
    createClock(),
    stack('notices', [
      createBossBar(),
      createObjective(),
      createWarnings(),
      createBanner(watchFeats(actions)),
    ]),
    stack('scopes', [createWheel(), createRadar(), createQuest()]),
    stack('tickers', [createStreak(), createBuffs(), createGift()]),
    createVitals(),
    createStarPower(),
    createHeat(),
    createArtifacts(),
    createWeapons(),
  ]);
  withAttributes(hud.element, { role: 'region', 'aria-label': 'Flight status' }).prepend(
    pauseButton(),
  );
  return hud;
}
