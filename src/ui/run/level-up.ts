import {
  type CardOffer,
  game,
  isSkipRewardAnimations,
  type OfferSource,
  sendCommand,
  ship,
} from '../../engine/index.ts';
import { BANISH, canBanish, PICK_CARD, REROLL } from '../../game/cards/choice.ts';
import { choices } from '../../game/state.ts';
import { icon } from '../art/icons/index.ts';
import { html } from '../kit/dom.ts';
import { choose } from '../kit/focus.ts';
import { dialog, heading, pips } from '../kit/parts.ts';
import { type Shortcut, withShortcut } from '../kit/prompts.ts';
import type { Screen } from '../screens/screen.ts';
import { card } from './card.ts';
import { heldStatCards } from './report/build.ts';

const SOURCES: Record<OfferSource, { name: string; prompt: string }> = {
  level: { name: 'Level up', prompt: 'Choose an upgrade' },
  weaponBox: { name: 'Weapon box', prompt: 'Choose a weapon' },
  artifactBox: { name: 'Artifact box', prompt: 'Choose an artifact' },
  goldenStar: { name: 'Shooting star', prompt: 'Make a wish' },
  sectorEnd: { name: 'Sector cleared', prompt: 'Choose an artifact' },
};

/** A button that spends one of the `left` rerolls or banishes. */
function tool(glyph: string, label: string, left: number, shortcut: Shortcut): HTMLButtonElement {
  const text = html('span', 'tool-text', label, html('b', '', ` ×${left}`));
  return withShortcut(html('button', `tool tool-${glyph} label`, icon(glyph), text), shortcut);
}

function slots(name: string, used: number, most: number): HTMLElement {
  return html('p', 'slots label', `${name} ${used}/${most}`, pips(used, most));
}

function createOffer(
  offer: CardOffer,
  index: number,
): {
  element: HTMLElement;
  take: HTMLButtonElement;
} {
  const take = card(offer, index + 1);
  take.addEventListener('click', () => sendCommand(PICK_CARD, index));
  const banish = tool('banish', 'Banish', game.banishes, { key: 'KeyB', pad: 'west' });
  banish.ariaLabel = `Banish ${take.ariaLabel}, ${game.banishes} left`;
  banish.hidden = offer.type === 'prize';
  banish.disabled = !canBanish(offer);
  banish.addEventListener('click', () => sendCommand(BANISH, index));
  return { element: html('div', 'offer', take, banish), take };
}

function createFooter(): HTMLElement {
  const reroll = tool('reroll', 'Reroll', game.rerolls, { key: 'KeyR', pad: 'north' });
  reroll.classList.add('panel');
  reroll.disabled = game.rerolls < 1;
  reroll.addEventListener('click', () => sendCommand(REROLL));
  return html(
    'div',
    'hand-footer',
    slots('Weapons', ship.weapons.length, game.weaponSlotMax),
    reroll,
    slots('Upgrades', heldStatCards().length, game.statSlotMax),
  );
}

/** The choice of a card, from a level or a box. It deals again whenever `choices().offers` is replaced. */
export function createLevelUp(): Screen {
  const sheet = html('div', 'sheet');
  const element = dialog(SOURCES.level.name, 'level-up is-veiled', sheet);
  let dealt: CardOffer[] = [];

  function headline(): HTMLElement {
    const { name, prompt } = SOURCES[choices().offerSource];
    const hasFusion = choices().offers.some(({ type }) => type === 'fusion');
    element.ariaLabel = name;
    element.dataset.state = hasFusion ? 'fusion' : choices().offerSource;
    const title = choices().offerSource === 'level' ? `Level ${game.level}` : name;
    return heading(hasFusion ? 'Two weapons can become one' : prompt, title);
  }

  // The buttons are new each time, so a press that began on an earlier hand cannot end in a click.
  function deal(): void {
    const isKept = choices().offers.map((offer) => dealt.includes(offer));
    dealt = choices().offers;
    const offers = dealt.map(createOffer);
    offers.forEach((offer, i) => offer.element.classList.toggle('is-kept', isKept[i]));
    element.classList.toggle('is-instant', isSkipRewardAnimations());
    const hand = html('div', 'hand', ...offers.map((offer) => offer.element));
    sheet.replaceChildren(headline(), hand, createFooter());
    // After a banish, the choice stays on the one card that is new.
    choose(offers[Math.max(0, isKept.indexOf(false))]?.take);
  }

  return {
    element,
    open: deal,
    update() {
      if (choices().offers !== dealt) deal();
    },
    interrupts: true,
  };
}
