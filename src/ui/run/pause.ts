import { setPaused } from '../../engine/index.ts';
import { html } from '../kit/dom.ts';
import { preferred } from '../kit/focus.ts';
import { button, dialog, heading } from '../kit/parts.ts';
import { BACK } from '../kit/prompts.ts';
import type { Screen, UiActions } from '../screens/screen.ts';
import { againButton } from './again.ts';
import { listArtifacts, listUpgrades, listWeapons } from './report/build.ts';
import { listTwists } from './report/career.ts';
import { createReport } from './report/index.ts';
import { listBonuses, listOrders } from './report/orders.ts';
import { listRecipes } from './report/recipes.ts';

/** The pause menu, under the run so far. */
export function createPause(actions: UiActions): Screen {
  const again = againButton(actions, 'Restart');
  const buttons = [
    preferred(button('Resume', () => setPaused(false), BACK)),
    button('Settings', () => actions.openSettings()),
    button('Profiler', () => actions.toggleProfiler()),
    button('Copy link', () => actions.copyLink()),
    button('Save capture', () => actions.saveCapture()),
    again.element,
    button('Quit to title', () => actions.quit()),
  ];
  const report = createReport(actions);
  const sheet = html(
    'div',
    'sheet',
    heading('Holding position', 'Paused'),
    report.element,
    html('div', 'buttons', ...buttons),
  );
  return {
    element: dialog('Paused', 'summary is-veiled', sheet),
    open() {
      again.update();
      report.fill(
        [...listOrders(), ...listBonuses(), ...listTwists()],
        [...listWeapons(), ...listUpgrades(), ...listRecipes()],
        listArtifacts(),
      );
    },
  };
}
