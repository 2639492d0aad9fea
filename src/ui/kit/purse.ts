import { icon } from '../art/icons/index.ts';
import type { ProfileStore } from '../profile/store.ts';
import { html } from './dom.ts';
import { formatSalvage } from './format.ts';

/** The salvage that is banked, kept current. */
export function purse(store: ProfileStore): HTMLElement {
  const count = new Text();
  const show = (): void => void (count.data = formatSalvage(store.profile.salvage));
  store.subscribe(show);
  show();
  return html(
    'p',
    'purse',
    icon('menuSalvage'),
    html('b', '', count),
    html('span', 'label', 'Salvage'),
  );
}
