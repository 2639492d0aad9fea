import { type CardOffer, game, type OfferSource, ship } from '../../engine/core/state/index.ts';
import { isSkipRewardAnimations } from '../../engine/platform/accessibility.ts';
import { sendCommand } from '../../engine/run/rules.ts';
import { BANISH, canBanish, PICK_CARD, REROLL } from '../../game/cards/choice.ts';
import { icon } from '../art/icons/index.ts';
import { decorative, html, withAttributes } from '../kit/dom.ts';
import { createMenu } from '../kit/menu.ts';
import { dialog, heading, keycap, pips } from '../kit/parts.ts';
import { heldStatCards } from './build.ts';
import { card } from './card.ts';
import type { Screen } from './screen.ts';

const DIGIT = /^(?:Digit|Numpad)([1-9])$/;

const SOURCES: Record<OfferSource, { name: string; prompt: string }> = {
  level: { name: 'Level up', prompt: 'Choose an upgrade' },
  weaponBox: { name: 'Weapon box', prompt: 'Choose a weapon' },
  artifactBox: { name: 'Artifact box', prompt: 'Choose an artifact' },
};

/** A button that spends one of the `left` rerolls or banishes. */
function tool(glyph: string, label: string, left: number, key: string): HTMLButtonElement {
  const text = html('span', 'tool-text', label, html('b', '', ` ×${left}`));
  const element = html(
    'button',
    `tool tool-${glyph} label`,
    icon(glyph),
    text,
    decorative(keycap(key)),
  );
  return withAttributes(element, { 'aria-keyshortcuts': key });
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
  banish: HTMLButtonElement;
} {
  const take = card(offer, index + 1);
  take.addEventListener('click', () => sendCommand(PICK_CARD, index));
  const banish = tool('banish', 'Banish', game.banishes, 'B');
  banish.ariaLabel = `Banish ${take.ariaLabel}, ${game.banishes} left`;
  banish.disabled = !canBanish(offer);
  banish.addEventListener('click', () => sendCommand(BANISH, index));
  return { element: html('div', 'offer', take, banish), take, banish };
}

function createFooter(): { element: HTMLElement; reroll: HTMLButtonElement } {
  const reroll = tool('reroll', 'Reroll', game.rerolls, 'R');
  reroll.disabled = game.rerolls < 1;
  reroll.addEventListener('click', () => sendCommand(REROLL));
  const element = html(
    'div',
    'hand-footer',
    slots('Weapons', ship.weapons.length, game.weaponSlotMax),
    reroll,
    slots('Upgrades', heldStatCards().length, game.statSlotMax),
  );
  return { element, reroll };
}

/** The choice of a card, from a level or a box. It deals again whenever `game.offers` is replaced. */
export function createLevelUp(): Screen {
  const sheet = html('div', 'sheet');
  const element = dialog(SOURCES.level.name, 'level-up is-veiled', sheet);
  let dealt: CardOffer[] = [];
  let offers: ReturnType<typeof createOffer>[] = [];
  let reroll: HTMLButtonElement | undefined;
  let menu = createMenu([]);

  function headline(): HTMLElement {
    const { name, prompt } = SOURCES[game.offerSource];
    const hasFusion = game.offers.some(({ type }) => type === 'fusion');
    element.ariaLabel = name;
    element.dataset.state = hasFusion ? 'fusion' : game.offerSource;
    const title = game.offerSource === 'level' ? `Level ${game.level}` : name;
    return heading(hasFusion ? 'Two weapons can become one' : prompt, title);
  }

  // The buttons are new each time, so a press that began on an earlier hand cannot end in a click.
  function deal(): void {
    const isKept = game.offers.map((offer) => dealt.includes(offer));
    const footer = createFooter();
    dealt = game.offers;
    offers = dealt.map(createOffer);
    offers.forEach((offer, i) => offer.element.classList.toggle('is-kept', isKept[i]));
    reroll = footer.reroll;
    element.classList.toggle('is-instant', isSkipRewardAnimations());
    const hand = html('div', 'hand', ...offers.map((offer) => offer.element));
    sheet.replaceChildren(headline(), hand, footer.element);
    menu = createMenu(offers.map(({ take }) => take));
    // After a banish, the choice stays on the one card that is new.
    menu.reset(Math.max(0, isKept.indexOf(false)));
  }

  /** The button that a key presses directly, if any. */
  function buttonOf({ code, key }: KeyboardEvent): HTMLElement | null | undefined {
    if (code === 'KeyR') return reroll;
    if (code === 'KeyB')
      return (
        sheet.querySelector<HTMLElement>('.tool-banish:focus') ?? offers[menu.chosen()]?.banish
      );
    if (key === 'Enter') return sheet.querySelector<HTMLElement>('.tool:focus');
    return offers[Number(DIGIT.exec(code)?.[1]) - 1]?.take;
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
      const pressed = buttonOf(event);
      pressed?.click();
      return Boolean(pressed) || menu.onKey(event);
    },
  };
}
