import { glyph } from '../art/icons/glyph.ts';
import type { ProfileStore } from '../profile/store.ts';
import { html, withAttributes } from './dom.ts';
import { formatSalvage } from './format.ts';

/** The salvage that is banked, kept current. */
export function purse(store: ProfileStore): HTMLElement {
  const count = withAttributes(html('b', ''), { translate: 'no' });
  const show = (): void => void (count.textContent = formatSalvage(store.profile.salvage));
  store.subscribe(show);
  show();
  return html('p', 'purse', glyph('menuSalvage'), count, html('span', 'label', 'Salvage'));
}
