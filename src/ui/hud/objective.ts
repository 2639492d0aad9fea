import { dist, formatCount, game, ship } from '../../engine/index.ts';
import { activeBoss } from '../../game/bosses/fight.ts';
import type { Objective } from '../../game/catalog/mission.ts';
import { bounties, bountyGoal } from '../../game/run/bounties.ts';
import { currentGoal, currentObjective } from '../../game/run/orders.ts';
import { icon } from '../art/icons/index.ts';
import { html } from '../kit/dom.ts';
import {
  createMeter,
  createReadout,
  createText,
  type Live,
  onChange,
  stateOf,
  type Widget,
} from '../kit/live.ts';

/** Distances are rounded to this, so that the digits can be read at speed. */
const DISTANCE_STEP = 10;
/** The share of a risk that is left when it starts to warn. */
const LOW = 0.35;

function createRisk(): Live<Objective['risk']> {
  const label = createText('risk-label');
  const meter = createMeter('');
  const element = html('div', 'risk', label.element, meter.element);
  const setState = stateOf<'none' | 'sound' | 'low'>(element);
  return {
    element,
    set(risk) {
      if (!risk) return setState('none');
      setState(risk.left <= LOW ? 'low' : 'sound');
      label.set(risk.label);
      meter.set(risk.left);
    },
  };
}

function glyph(): string {
  return bounties().open?.type ?? (game.portal ? 'portal' : (game.mission?.type ?? 'bossSector'));
}

function distanceToGoal(): number {
  const goal = bountyGoal() ?? currentGoal();
  const gap = goal ? Math.max(0, dist(ship, goal) - goal.radius) : 0;
  return Math.ceil(gap / DISTANCE_STEP) * DISTANCE_STEP;
}

/** What to do now, how far away and how far along it is, and what is at risk. A boss's bar replaces it. */
export function createObjective(): Widget {
  const sign = html('span', 'hex');
  const order = createText('objective-order');
  const tally = createText('objective-tally');
  const distance = createReadout('objective-distance', (gap) =>
    gap > 0 ? `${formatCount(gap)} m` : '',
  );
  const meter = createMeter('');
  const risk = createRisk();
  const element = html(
    'div',
    'objective shaded',
    sign,
    html('p', '', order.element, tally.element, distance.element),
    meter.element,
    risk.element,
  );
  const setState = stateOf<'none' | 'active' | 'failed' | 'portal' | 'bounty'>(element);
  const setGlyph = onChange((id: string) => sign.replaceChildren(icon(id)));
  return {
    element,
    update() {
      const objective = activeBoss() ? undefined : currentObjective();
      if (!objective) return setState('none');
      if (game.portal) setState(bounties().open ? 'bounty' : 'portal');
      else setState(game.mission?.status === 'failed' ? 'failed' : 'active');
      setGlyph(glyph());
      order.set(objective.order);
      tally.set(objective.tally ?? '');
      distance.set(distanceToGoal());
      meter.set(objective.progress);
      risk.set(objective.risk);
    },
  };
}
