import { HARMS } from '../../content/index.ts';
import { game, isSkipRewardAnimations } from '../../engine/index.ts';
import { html } from '../kit/dom.ts';
import { preferred } from '../kit/focus.ts';
import { button, dialog, heading } from '../kit/parts.ts';
import { CONFIRM } from '../kit/prompts.ts';
import type { Screen, UiActions } from '../screens/screen.ts';
import { againButton } from './again.ts';
import { listArtifacts, listUpgrades, listWeapons } from './report/build.ts';
import { runChart } from './report/chart.ts';
import { listDamage } from './report/damage.ts';
import { createReport } from './report/index.ts';

function killer(): string {
  const harm = HARMS[game.lastHurtBy];
  return harm ? `Killed by ${harm.name}` : 'Back to stardust';
}

const conquest = (): string => (game.isHorde ? 'The Horde is broken' : 'Every sector cleared');

/** `delay` lets the last explosion play before the results cover it. */
const ENDINGS = {
  dead: { title: 'Ship lost', cause: killer, delay: 1.1 },
  won: { title: 'Victory', cause: conquest, delay: 0.4 },
};

/** What the run came to, in the phase that ends it. */
export function createResults(actions: UiActions, phase: keyof typeof ENDINGS): Screen {
  const ending = ENDINGS[phase];
  const again = againButton(actions, 'Fly again', CONFIRM);
  const buttons = [
    preferred(again.element),
    button('Title', () => actions.quit()),
    button('Copy link', () => actions.copyLink()),
    button('Save capture', () => actions.saveCapture()),
  ];
  const cause = html('span', '');
  const report = createReport(actions);
  const sheet = html(
    'div',
    'sheet',
    heading(cause, ending.title),
    report.element,
    html('div', 'buttons', ...buttons),
  );
  const element = dialog(ending.title, `summary results is-${phase} is-veiled`, sheet);
  return {
    element,
    open() {
      again.update();
      element.classList.toggle('is-instant', isSkipRewardAnimations());
      cause.textContent = ending.cause();
      report.fill(
        runChart(),
        [...listDamage(), ...listWeapons()],
        [...listUpgrades(), ...listArtifacts()],
      );
    },
    interrupts: true,
    delay: ending.delay,
  };
}
