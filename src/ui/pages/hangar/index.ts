import { FEATS, type HullId, HULLS, LOCKABLE } from '../../../content/index.ts';
import { formatCount } from '../../../engine/index.ts';
import { describeFeat } from '../../../game/career/feats.ts';
import { buyHull, owns, priceOf } from '../../../game/career/hulls.ts';
import { lockOn } from '../../../game/career/unlocks.ts';
import { idsOf } from '../../../game/catalog/table.ts';
import { icon } from '../../art/icons/index.ts';
import { closeUp, portrait } from '../../art/portrait.ts';
import { html, withAttributes } from '../../kit/dom.ts';
import { choose, onAdjust, preferred } from '../../kit/focus.ts';
import { button } from '../../kit/parts.ts';
import { CONFIRM } from '../../kit/prompts.ts';
import { purse } from '../../kit/purse.ts';
import type { Screen } from '../../screens/screen.ts';
import type { Shell } from '../../shell.ts';
import { page } from '../page.ts';
import { createTraits, introduce } from './hull-facts.ts';
import { standingOf } from './standing.ts';

/** Those for sale by their price, and then those that feats unlock. */
const placeOf = (id: HullId): number => (LOCKABLE.includes(id) ? Number.MAX_VALUE : priceOf(id));
const IDS = idsOf(HULLS).sort((a, b) => placeOf(a) - placeOf(b));

/** The hulls, to look at, to buy and to choose. */
export function createHangar(shell: Shell): Screen {
  const { launcher, store } = shell;
  const about = withAttributes(html('div', 'hull-about'), { 'aria-live': 'polite' });
  const pad = html('div', 'hull-pad');
  const traits = createTraits();
  const standing = withAttributes(html('p', 'hull-standing'), { 'aria-live': 'polite' });
  const bays = withAttributes(html('div', 'hull-bays'), {
    role: 'radiogroup',
    'aria-label': 'Hull',
  });
  const action = preferred(button('', act, CONFIRM));
  const element = page(
    shell,
    { name: 'Hangar', className: 'hangar', aside: purse(store) },
    html('div', 'hull-stage', about, pad, traits.element),
    html('div', 'hull-dock', standing, bays, action),
  );
  let viewed = launcher.chosenHull();

  const shortfall = (): number =>
    owns(store.profile, viewed)
      ? 0
      : Math.max(0, Math.ceil(priceOf(viewed) - store.profile.salvage));

  function act(): void {
    const id = viewed;
    const lock = lockOn(store.profile, id);
    if (lock) return shell.notify(`The feat ${FEATS[lock].name} unlocks it. ${describeFeat(lock)}`);
    if (!owns(store.profile, id)) {
      if (shortfall() > 0) return shell.notify('Runs earn salvage, whether they are won or lost.');
      store.update((profile) => buyHull(profile, id));
      if (owns(store.profile, id)) launcher.chooseHull(id);
      return;
    }
    launcher.chooseHull(id);
    shell.open(null);
  }

  function offer(): string {
    if (owns(store.profile, viewed)) return `Select ${HULLS[viewed].name}`;
    if (lockOn(store.profile, viewed)) return 'Locked by a feat';
    if (shortfall() > 0) return `${formatCount(shortfall())} more salvage`;
    return `Unlock for ${formatCount(priceOf(viewed))}`;
  }

  function bay(id: HullId): HTMLElement {
    const isOwned = owns(store.profile, id);
    const { name } = HULLS[id];
    const lock = lockOn(store.profile, id);
    const price = lock ? 'Feat' : formatCount(priceOf(id));
    const caption = html('span', 'label', ...(isOwned ? [name] : [icon('menuLock'), price]));
    const radio = html(
      'button',
      `hull-bay ${isOwned ? '' : 'is-locked'}`,
      portrait(shell.atlas, id),
      caption,
    );
    radio.addEventListener('click', () => view(id));
    const key = lock ? `feat ${FEATS[lock].name}` : `${price} salvage`;
    const label = isOwned ? name : `${name}, locked, ${key}`;
    return withAttributes(radio, { role: 'radio', tabindex: '-1', 'aria-label': label });
  }

  function view(id: HullId): void {
    viewed = id;
    pad.replaceChildren(closeUp(shell.atlas, id));
    about.replaceChildren(...introduce(id));
    standing.replaceChildren(...standingOf(store.profile, id));
    traits.set(id);
    [...bays.children].forEach((radio, i) =>
      radio.setAttribute('aria-checked', String(IDS[i] === id)),
    );
    action.firstElementChild!.textContent = offer();
    action.setAttribute('aria-disabled', String(shortfall() > 0 || !!lockOn(store.profile, id)));
    choose(action);
  }

  function fill(): void {
    if (element.hidden) return;
    bays.replaceChildren(...IDS.map(bay));
    view(viewed);
  }

  onAdjust(action, (by) => view(IDS.at((IDS.indexOf(viewed) + by) % IDS.length)!));
  store.subscribe(fill);
  return {
    element,
    open() {
      viewed = launcher.chosenHull();
      fill();
    },
  };
}
