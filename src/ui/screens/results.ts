import { game } from '../../engine/core/state/index.ts';
import { FOES } from '../../game/content/bosses.ts';
import { rowOf } from '../../game/content/table.ts';
import { html } from '../kit/dom.ts';
import { preferred } from '../kit/focus.ts';
import { button, dialog, heading } from '../kit/parts.ts';
import { CONFIRM } from '../kit/prompts.ts';
import { listArtifacts, listUpgrades, listWeapons } from './build.ts';
import { listDamage } from './damage.ts';
import { createReport } from './report.ts';
import type { Screen, UiActions } from './screen.ts';

/** The ship's explosion plays before the results cover it. */
const EXPLOSION_SECONDS = 1.1;

/** What the run came to, after the ship's death. */
export function createResults(actions: UiActions): Screen {
  const buttons = [
    preferred(button('Fly again', () => actions.start(), CONFIRM)),
    button('Title', () => actions.quit()),
  ];
  const cause = new Text();
  const report = createReport();
  const sheet = html(
    'div',
    'sheet',
    heading(cause, 'Ship lost'),
    report.element,
    html('div', 'buttons', ...buttons),
  );
  return {
    element: dialog('Ship lost', 'summary results is-veiled', sheet),
    open() {
      cause.data =
        game.lastHurtBy in FOES
          ? `Killed by ${rowOf(FOES, game.lastHurtBy).name}`
          : 'Back to stardust';
      report.fill(listDamage(), [...listWeapons(), ...listUpgrades()], listArtifacts());
    },
    interrupts: true,
    delay: EXPLOSION_SECONDS,
  };
}
