import { type CardOffer, game } from '../../engine/core/state/index.ts';
import { isSkipRewardAnimations } from '../../engine/platform/accessibility.ts';
import { sendCommand } from '../../engine/run/rules.ts';
import { PICK_CARD } from '../../game/cards/choice.ts';
import { html } from '../kit/dom.ts';
import { createMenu } from '../kit/menu.ts';
import { dialog, heading, keycap } from '../kit/parts.ts';
import { card } from './card.ts';
import type { Screen } from './screen.ts';

const DIGIT = /^(?:Digit|Numpad)([1-9])$/;

function hint(): HTMLElement {
  const keys = [keycap('A'), keycap('D'), html('span', '', 'Choose'), keycap('Enter')];
  return html('p', 'hint label', ...keys, html('span', '', 'Take'));
}

/** The choice of a card. It deals again whenever `game.offers` is replaced. */
export function createLevelUp(): Screen {
  const level = new Text();
  const hand = html('div', 'hand');
  const sheet = html('div', 'sheet', heading('Choose an upgrade', level), hand, hint());
  const element = dialog('Level up', 'level-up is-veiled', sheet);
  let dealt: CardOffer[] = [];
  let cards: HTMLButtonElement[] = [];
  let menu = createMenu(cards);

  // The buttons are new each time, so a press that began on an earlier hand cannot end in a click.
  function deal(): void {
    dealt = game.offers;
    cards = dealt.map((offer, index) => {
      const button = card(offer, index + 1);
      button.addEventListener('click', () => sendCommand(PICK_CARD, index));
      return button;
    });
    level.data = `Level ${game.level}`;
    element.classList.toggle('is-instant', isSkipRewardAnimations());
    hand.replaceChildren(...cards);
    menu = createMenu(cards);
    menu.reset();
  }

  return {
    element,
    open: deal,
    update() {
      if (game.offers !== dealt) deal();
    },
    onKey(event) {
      // Space is the boost, which may be tapped just as the cards appear.
      if (event.code === 'Space') return true;
      const digit = DIGIT.exec(event.code)?.[1];
      if (digit === undefined) return menu.onKey(event);
      cards[Number(digit) - 1]?.click();
      return true;
    },
  };
}
