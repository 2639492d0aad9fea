import {
  isSkipRewardAnimations,
  setSkipRewardAnimations,
} from '../../engine/platform/accessibility.ts';
import { setPaused } from '../../engine/run/lifecycle.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { createMenu } from '../kit/menu.ts';
import { button, dialog, heading } from '../kit/parts.ts';
import { listArtifacts, listUpgrades, listWeapons } from './build.ts';
import { listRecipes } from './recipes.ts';
import { createReport } from './report.ts';
import type { Screen, UiActions } from './screen.ts';

/** The pause menu, under the run so far. */
export function createPause(actions: UiActions): Screen {
  const showSkip = (): void => skip.setAttribute('aria-checked', String(isSkipRewardAnimations()));
  const skip = button('Skip reward animations', () => {
    setSkipRewardAnimations(!isSkipRewardAnimations());
    showSkip();
  });
  withAttributes(skip, { role: 'switch', class: 'switch' }).append(html('i', ''));

  const buttons = [
    button('Resume', () => setPaused(false), 'Esc'),
    button('Restart', () => actions.start()),
    button('Quit to title', () => actions.quit()),
  ];
  const menu = createMenu([...buttons, skip]);
  const report = createReport();
  const sheet = html(
    'div',
    'sheet',
    heading('Holding position', 'Paused'),
    report.element,
    html('div', 'buttons', ...buttons, skip),
  );
  return {
    element: dialog('Paused', 'summary is-veiled', sheet),
    open() {
      report.fill([...listWeapons(), ...listUpgrades()], listRecipes(), listArtifacts());
      showSkip();
      menu.reset();
    },
    onKey: (event) => report.onKey(event) || menu.onKey(event),
  };
}
