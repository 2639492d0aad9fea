import { game, sendCommand, ship } from '../../engine/index.ts';
import { ANSWER_REVIVE } from '../../game/combat/ship-death.ts';
import { emblem } from '../art/emblem.ts';
import { html } from '../kit/dom.ts';
import { button, dialog, heading } from '../kit/parts.ts';
import { CONFIRM, type Shortcut } from '../kit/prompts.ts';
import type { Screen } from '../screens/screen.ts';

const GIVE_UP: Shortcut = { key: 'KeyG', pad: 'north' };

function terms(): HTMLElement {
  const share = Math.round((game.revivePrompt?.hullShare ?? 0) * 100);
  const after = ship.deathDefiance - 1;
  return html(
    'div',
    'panel',
    emblem('revive'),
    html(
      'p',
      '',
      'Return with ',
      html('b', '', `${share}% hull`),
      ' and a full shield, in a blast that drives back the crowd.',
    ),
    html('p', 'label', after > 0 ? `${after} more after this` : 'Your last revive'),
  );
}

/** The offer of a revive. Steering cannot move its choice, so Enter never gives up by accident. */
export function createRevive(): Screen {
  const sheet = html('div', 'sheet');
  return {
    element: dialog('Hull lost', 'revive is-veiled', sheet),
    interrupts: true,
    // The buttons are new each time, so a press that began in flight cannot end in a click.
    open() {
      const defy = button('Defy death', () => sendCommand(ANSWER_REVIVE, 1), CONFIRM);
      const giveUp = button('Give up', () => sendCommand(ANSWER_REVIVE, 0), GIVE_UP);
      giveUp.tabIndex = -1;
      sheet.replaceChildren(
        heading('Not yet stardust', 'Hull lost'),
        terms(),
        html('div', 'buttons', defy, giveUp),
      );
    },
  };
}
