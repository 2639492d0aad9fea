import { getSmoothedFps } from '../../engine/core/fps.ts';
import { game } from '../../engine/core/state/index.ts';
import { setPaused } from '../../engine/run/lifecycle.ts';
import { icon } from '../art/icons/index.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { updateAll, type Widget } from '../kit/live.ts';
import { createArtifacts } from './artifacts.ts';
import { createBanner } from './banner.ts';
import { createBossBar } from './boss.ts';
import { createBuffs } from './buffs.ts';
import { createClock } from './clock.ts';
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

/** Below this frame rate the HUD changes only once in `interval` seconds: repainting it costs frames. */
const STRUGGLING = { fps: 29, interval: 0.12 };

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
export function createHud(): Widget {
  const hud = stack('hud', [
    createProgress(),
    createClock(),
    stack('notices', [createBossBar(), createObjective(), createWarnings(), createBanner()]),
    stack('scopes', [createWheel(), createRadar(), createQuest()]),
    stack('tickers', [createStreak(), createBuffs()]),
    createVitals(),
    createStarPower(),
    createHeat(),
    createArtifacts(),
    createWeapons(),
  ]);
  withAttributes(hud.element, { role: 'region', 'aria-label': 'Flight status' }).prepend(
    pauseButton(),
  );
  let updatedAt = -Infinity;
  return {
    element: hud.element,
    update() {
      const isResting = Math.abs(game.uiTime - updatedAt) < STRUGGLING.interval;
      if (isResting && getSmoothedFps() < STRUGGLING.fps) return;
      updatedAt = game.uiTime;
      hud.update();
    },
  };
}
