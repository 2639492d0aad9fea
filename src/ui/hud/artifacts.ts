import { ARTIFACTS } from '../../content/index.ts';
import { game, type HeldArtifact } from '../../engine/index.ts';
import { rowOf } from '../../game/catalog/table.ts';
import { loadout } from '../../game/state.ts';
import { emblem, tinted, tintOf } from '../art/emblem.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { createRows, type Live, onChange, stateOf, type Widget } from '../kit/live.ts';

/** Real seconds. An artifact may act at every step, and WCAG 2.3.1 allows three flashes a second. */
const PULSE = { lit: 0.25, period: 0.8 };

function createBadge(): Live<HeldArtifact> {
  const element = withAttributes(html('span', 'artifact'), { role: 'img' });
  const setState = stateOf<'idle' | 'lit'>(element);
  let seen = 0;
  let litAt = -Infinity;
  const setHeld = onChange(({ id, actedAt }: HeldArtifact) => {
    tinted(element, tintOf(id)).replaceChildren(emblem(id));
    element.ariaLabel = rowOf(ARTIFACTS, id).name;
    seen = actedAt;
    litAt = -Infinity;
  });
  return {
    element,
    set(held) {
      setHeld(held);
      if (held.actedAt !== seen && game.wallTime - litAt >= PULSE.period) litAt = game.wallTime;
      seen = held.actedAt;
      setState(game.wallTime - litAt < PULSE.lit ? 'lit' : 'idle');
    },
  };
}

/** The artifacts held. Each lights up when it acts. */
export function createArtifacts(): Widget {
  const badges = createRows('artifacts', createBadge);
  return { element: badges.element, update: () => badges.set(loadout().artifacts) };
}
