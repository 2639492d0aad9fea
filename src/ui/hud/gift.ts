import { ARMS, SUPPLIES } from '../../content/index.ts';
import { type CardOffer, game, ship } from '../../engine/index.ts';
import { rowOf } from '../../game/catalog/table.ts';
import { choices } from '../../game/state.ts';
import { armOf } from '../../game/weapons/rack.ts';
import { emblem, tinted, tintOf } from '../art/emblem.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { onChange, type Widget } from '../kit/live.ts';

/** Seconds of flight for which the notice shows. */
const SECONDS = 3;

function notice({ id }: CardOffer): HTMLElement {
  const slot = ship.weapons.find((weapon) => weapon.id === id);
  const glyph = slot ? armOf(slot) : id;
  const { name, description } = slot
    ? { name: rowOf(ARMS, glyph).name, description: `Level ${slot.level}` }
    : rowOf(SUPPLIES, id);
  const parts = [emblem(glyph), html('b', '', name), html('span', '', description)];
  return tinted(html('p', 'gift shaded', ...parts), tintOf(glyph, 'var(--teal)'));
}

/** A small notice of a card that was given without a pause. */
export function createGift(): Widget {
  const element = withAttributes(html('div', 'gifts'), { role: 'status' });
  let shownAt = 0;
  const show = onChange((gift: CardOffer | null) => {
    shownAt = game.time;
    element.replaceChildren(...(gift ? [notice(gift)] : []));
  });
  return {
    element,
    update() {
      show(choices().gift);
      if (game.time - shownAt > SECONDS) element.firstElementChild?.remove();
    },
  };
}
