import { game } from '../../engine/core/state/index.ts';
import { sendCommand } from '../../engine/run/rules.ts';
import { ANSWER_REVIVE } from '../../game/combat/ship-death.ts';
import { html } from '../kit/dom.ts';
import { createMenu } from '../kit/menu.ts';
import { button, dialog, heading } from '../kit/parts.ts';
import type { Screen } from './screen.ts';

/** The offer of a revive, when the hull is gone. */
export function createRevive(): Screen {
  const terms = html('p', 'revive-terms');
  const row = html('div', 'buttons');
  const sheet = html('div', 'sheet', heading('One more chance', 'Hull lost'), terms, row);
  let menu = createMenu([]);
  return {
    element: dialog('Hull lost', 'revive is-veiled', sheet),
    open() {
      const buttons = [
        button('Defy death', () => sendCommand(ANSWER_REVIVE, 1), 'Enter'),
        button('Give up', () => sendCommand(ANSWER_REVIVE, 0)),
      ];
      terms.textContent = `Return with ${Math.round((game.revivePrompt?.hullShare ?? 0) * 100)}% of the hull.`;
      row.replaceChildren(...buttons);
      menu = createMenu(buttons);
      menu.reset();
    },
    onKey: (event) => event.code === 'Space' || menu.onKey(event),
  };
}
