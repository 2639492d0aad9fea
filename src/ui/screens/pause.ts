import {
  isSkipRewardAnimations,
  setSkipRewardAnimations,
} from '../../engine/platform/accessibility.ts';
import { setPaused } from '../../engine/run/lifecycle.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { createMenu } from '../kit/menu.ts';
import { button, dialog, heading } from '../kit/parts.ts';
import { listBuild } from './build.ts';
import type { Screen, UiActions } from './screen.ts';
import { listTotals } from './totals.ts';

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
  const totals = html('dl', 'totals');
  const build = html('div', 'build');
  const sheet = html(
    'div',
    'sheet',
    heading('Holding position', 'Paused'),
    html('div', 'panel', totals, build),
    html('div', 'buttons', ...buttons, skip),
  );
  return {
    element: dialog('Paused', 'summary is-veiled', sheet),
    open() {
      totals.replaceChildren(...listTotals());
      build.replaceChildren(...listBuild());
      showSkip();
      menu.reset();
    },
    onKey: (event) => menu.onKey(event),
  };
}
