import { game, ship } from '../../engine/core/state/index.ts';
import { sendCommand } from '../../engine/run/rules.ts';
import { ANSWER_REVIVE } from '../../game/combat/ship-death.ts';
import { emblem } from '../art/emblem.ts';
import { html } from '../kit/dom.ts';
import { button, dialog, heading } from '../kit/parts.ts';
import type { Screen } from './screen.ts';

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
  let defy: HTMLButtonElement | undefined;
  let giveUp: HTMLButtonElement | undefined;
  return {
    element: dialog('Hull lost', 'revive is-veiled', sheet),
    // The buttons are new each time, so a press that began in flight cannot end in a click.
    open() {
      defy = button('Defy death', () => sendCommand(ANSWER_REVIVE, 1), 'Enter');
      giveUp = button('Give up', () => sendCommand(ANSWER_REVIVE, 0), 'G');
      const buttons = [defy, giveUp];
      for (const each of buttons) {
        each.addEventListener('focus', () => {
          for (const other of buttons) other.classList.toggle('is-chosen', other === each);
        });
      }
      sheet.replaceChildren(
        heading('Not yet stardust', 'Hull lost'),
        terms(),
        html('div', 'buttons', ...buttons),
      );
      defy.classList.add('is-chosen');
      defy.focus();
    },
    onKey({ code, key }) {
      if (key === 'Enter') (document.activeElement === giveUp ? giveUp : defy)?.click();
      else if (code === 'KeyG') giveUp?.click();
      else return code === 'Space';
      return true;
    },
  };
}
