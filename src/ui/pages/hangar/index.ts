import { type HullId, HULLS } from '../../../content/index.ts';
import { formatCount } from '../../../engine/index.ts';
import { buyHull, owns, priceOf } from '../../../game/career/hulls.ts';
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

const IDS = idsOf(HULLS).sort((a, b) => priceOf(a) - priceOf(b));

/** The hulls, to look at, to buy and to choose. */
export function createHangar(shell: Shell): Screen {
  const { launcher, store } = shell;
  const about = withAttributes(html('div', 'hull-about'), { 'aria-live': 'polite' });
  const pad = html('div', 'hull-pad');
  const traits = createTraits();
  const bays = withAttributes(html('div', 'hull-bays'), {
    role: 'radiogroup',
    'aria-label': 'Hull',
  });
  const action = preferred(button('', act, CONFIRM));
  const element = page(
    shell,
    { name: 'Hangar', className: 'hangar', aside: purse(store) },
    html('div', 'hull-stage', about, pad, traits.element),
    html('div', 'hull-dock', bays, action),
  );
  let viewed = launcher.chosenHull();

  const shortfall = (): number =>
    owns(store.profile, viewed)
      ? 0
      : Math.max(0, Math.ceil(priceOf(viewed) - store.profile.salvage));

  function act(): void {
    const id = viewed;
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
    if (shortfall() > 0) return `${formatCount(shortfall())} more salvage`;
    return `Unlock for ${formatCount(priceOf(viewed))}`;
  }

  function bay(id: HullId): HTMLElement {
    const isOwned = owns(store.profile, id);
    const { name } = HULLS[id];
    const price = formatCount(priceOf(id));
    const caption = html('span', 'label', ...(isOwned ? [name] : [icon('menuLock'), price]));
    const radio = html(
      'button',
      `hull-bay ${isOwned ? '' : 'is-locked'}`,
      portrait(shell.atlas, id),
      caption,
    );
    radio.addEventListener('click', () => view(id));
    const label = isOwned ? name : `${name}, locked, ${price} salvage`;
    return withAttributes(radio, { role: 'radio', tabindex: '-1', 'aria-label': label });
  }

  function view(id: HullId): void {
    viewed = id;
    pad.replaceChildren(closeUp(shell.atlas, id));
    about.replaceChildren(...introduce(id));
    traits.set(id);
    [...bays.children].forEach((radio, i) =>
      radio.setAttribute('aria-checked', String(IDS[i] === id)),
    );
    action.firstElementChild!.textContent = offer();
    action.setAttribute('aria-disabled', String(shortfall() > 0));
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
