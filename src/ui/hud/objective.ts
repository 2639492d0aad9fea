import { dist } from '../../engine/core/math/index.ts';
import { ship, world } from '../../engine/core/state/index.ts';
import { icon } from '../art/icons/index.ts';
import { html } from '../kit/dom.ts';
import { formatCount } from '../kit/format.ts';
import { createMeter, createReadout, onChange, type Widget } from '../kit/live.ts';

/** Distances are rounded to this, so that the digits can be read at speed. */
const DISTANCE_STEP = 10;

const ORDERS = { none: '', far: 'Fly to the gold ring', inside: 'Hold inside the ring' };

/** What to do about the event ring, how far away it is and how charged. */
export function createObjective(): Widget {
  const order = html('span', '');
  const distance = createReadout('objective-distance', (units) => `${formatCount(units)} m`);
  const percent = createReadout('objective-charge', (charge) => `${charge}%`);
  const meter = createMeter('');
  const element = html(
    'div',
    'objective shaded',
    icon('ring'),
    order,
    distance.element,
    percent.element,
    meter.element,
  );
  const setState = onChange((state: keyof typeof ORDERS) => {
    element.dataset.state = state;
    order.textContent = ORDERS[state];
  });
  return {
    element,
    update() {
      const ring = world.events[0];
      if (!ring) return setState('none');
      const gap = dist(ship, ring) - ring.radius;
      setState(gap > 0 ? 'far' : 'inside');
      if (gap > 0) distance.set(Math.ceil(gap / DISTANCE_STEP) * DISTANCE_STEP);
      else percent.set(Math.floor(ring.charge * 100));
      meter.set(ring.charge);
    },
  };
}
