import { ARMS, FORKS } from '../../content/index.ts';
import {
  type CardOffer,
  game,
  isSkipRewardAnimations,
  type OfferSource,
  sendCommand,
  ship,
} from '../../engine/index.ts';
import { BANISH, canBanish, PICK_CARD, REROLL } from '../../game/cards/choice.ts';
import { rowOf } from '../../game/catalog/table.ts';
import { choices, loadout } from '../../game/state.ts';
import { weaponLevel } from '../../game/weapons/rack.ts';
import { icon } from '../art/icons/index.ts';
import { html } from '../kit/dom.ts';
import { choose } from '../kit/focus.ts';
import { dialog, heading, pips } from '../kit/parts.ts';
import { type Shortcut, withShortcut } from '../kit/prompts.ts';
import type { Screen } from '../screens/screen.ts';
import { BUILD_SHORTCUT, createBuildSheet } from './build-sheet.ts';
import { card } from './card.ts';

const SOURCES: Record<OfferSource, { name: string; prompt: string }> = {
  level: { name: 'Level up', prompt: 'Choose an upgrade' },
  fork: { name: 'Fork', prompt: 'Choose what it becomes, for good' },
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
  banish.hidden = offer.type === 'prize' || offer.type === 'fork';
  banish.disabled = !canBanish(offer);
  banish.addEventListener('click', () => sendCommand(BANISH, index));
  return { element: html('div', 'offer', take, banish), take };
}

function createFooter(openBuild: () => void): HTMLElement {
  const reroll = tool('reroll', 'Reroll', game.rerolls, { key: 'KeyR', pad: 'north' });
  reroll.classList.add('panel');
  reroll.hidden = choices().offerSource === 'fork';
  reroll.disabled = game.rerolls < 1;
  reroll.addEventListener('click', () => sendCommand(REROLL));
  const build = html(
    'button',
    'tool tool-build panel label',
    icon('build'),
    html('span', 'tool-text', 'Build'),
  );
  withShortcut(build, BUILD_SHORTCUT).addEventListener('click', openBuild);
  return html(
    'div',
    'hand-footer',
    slots('Weapons', ship.weapons.length, game.weaponSlotMax),
    html('div', 'hand-tools', reroll, build),
    slots('Upgrades', loadout().cards.length, game.statSlotMax),
  );
}

function titleOf(source: OfferSource): string {
  if (source === 'level') return `Level ${game.level}`;
  if (source !== 'fork') return SOURCES[source].name;
  return rowOf(ARMS, rowOf(FORKS, choices().offers[0]!.id).weapon).name;
}

/** The choice of a card, from a level or a box. It deals again whenever `choices().offers` is replaced. */
export function createLevelUp(): Screen {
  const sheet = html('div', 'sheet');
  const build = createBuildSheet(() => showBuild(false));
  const element = dialog(SOURCES.level.name, 'level-up is-veiled', sheet, build.element);
  let dealt: CardOffer[] = [];

  /** Lays the build over the hand, or takes it away. */
  function showBuild(isShown: boolean): void {
    sheet.hidden = isShown;
    build.element.hidden = !isShown;
    element.classList.toggle('summary', isShown);
    element.classList.toggle('level-up', !isShown);
    if (isShown) build.open();
    else choose(sheet.querySelector<HTMLElement>('.tool-build') ?? undefined);
  }

  function headline(): HTMLElement {
    const { offers, offerSource } = choices();
    const { name, prompt } = SOURCES[offerSource];
    const hasFusion = offers.some(({ type, id }) => type === 'fusion' && weaponLevel(id) === 0);
    element.ariaLabel = name;
    element.dataset.state = hasFusion ? 'fusion' : offerSource;
    return heading(hasFusion ? 'Two weapons can become one' : prompt, titleOf(offerSource));
  }

  // The buttons are new each time, so a press that began on an earlier hand cannot end in a click.
  function deal(): void {
    const isKept = choices().offers.map((offer) => dealt.includes(offer));
    dealt = choices().offers;
    const offers = dealt.map(createOffer);
    offers.forEach((offer, i) => offer.element.classList.toggle('is-kept', isKept[i]));
    element.classList.toggle('is-instant', isSkipRewardAnimations());
    const hand = html('div', 'hand', ...offers.map((offer) => offer.element));
    sheet.replaceChildren(
      headline(),
      hand,
      createFooter(() => showBuild(true)),
    );
    showBuild(false);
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
