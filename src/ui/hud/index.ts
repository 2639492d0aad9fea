import { setPaused } from '../../engine/run/lifecycle.ts';
import { icon } from '../art/icons.ts';
import { html, withAttributes } from '../kit/dom.ts';
import type { Widget } from '../kit/live.ts';
import { createHeat } from './heat.ts';
import { createObjective } from './objective.ts';
import { createProgress } from './progress.ts';
import { createStarPower } from './star-power.ts';
import { createVitals } from './vitals.ts';
import { createWeapons } from './weapons.ts';

function pauseButton(): HTMLElement {
  const button = html('button', 'pause-button', html('span', 'hex', icon('pause')));
  button.addEventListener('click', () => setPaused(true));
  return withAttributes(button, { 'aria-label': 'Pause' });
}

/** Everything that is shown round the edge of the picture in flight. */
export function createHud(): Widget {
  const widgets = [
    createProgress(),
    createObjective(),
    createVitals(),
    createStarPower(),
    createHeat(),
    createWeapons(),
  ];
  const element = html('section', 'hud', pauseButton(), ...widgets.map((part) => part.element));
  return {
    element: withAttributes(element, { 'aria-label': 'Flight status' }),
    update() {
      for (let i = 0; i < widgets.length; i++) widgets[i]!.update();
    },
  };
}
