import { ship } from '../../engine/core/state/index.ts';
import { html } from '../kit/dom.ts';
import { createMeter, createReadout, stateOf, type Widget } from '../kit/live.ts';

/** The share of the hull below which it is called critical. */
const CRITICAL = 0.3;

interface Vital {
  element: HTMLElement;
  set(value: number, max: number): void;
}

function createVital(name: string, lowName: string, lowShare: number): Vital {
  const meter = createMeter('is-slanted');
  const amount = createReadout('vital-amount');
  const element = html(
    'div',
    `vital vital-${name.toLowerCase()}`,
    html('span', 'label', name, html('b', 'vital-warning', lowName)),
    amount.element,
    meter.element,
  );
  const setState = stateOf<'sound' | 'low'>(element);
  return {
    element,
    set(value, max) {
      meter.set(value / max);
      amount.set(Math.ceil(value));
      setState(value <= max * lowShare ? 'low' : 'sound');
    },
  };
}

/** The shield over the hull. */
export function createVitals(): Widget {
  const shield = createVital('Shield', 'down', 0);
  const hull = createVital('Hull', 'critical', CRITICAL);
  return {
    element: html('div', 'vitals', shield.element, hull.element),
    update() {
      shield.set(ship.shield, ship.shieldMax);
      hull.set(ship.hp, ship.hpMax);
    },
  };
}
