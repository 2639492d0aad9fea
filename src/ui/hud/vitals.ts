import { ship } from '../../engine/index.ts';
import { icon } from '../art/icons/index.ts';
import { html } from '../kit/dom.ts';
import { createMeter, createReadout, stateOf, visibilityOf, type Widget } from '../kit/live.ts';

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

/** The shield, with its wait to recover, over the hull, with the revives that are left. */
export function createVitals(): Widget {
  const shield = createVital('Shield', 'down', 0);
  const wait = createMeter('shield-wait');
  const showWait = visibilityOf(wait.element);
  shield.element.append(wait.element);

  const hull = createVital('Hull', 'critical', CRITICAL);
  const count = createReadout('');
  const revives = html(
    'p',
    'revives label',
    icon('revive'),
    html('span', '', 'Revive ×', count.element),
  );
  const showRevives = visibilityOf(revives);
  return {
    element: html('div', 'vitals shaded', revives, shield.element, hull.element),
    update() {
      shield.set(ship.shield, ship.shieldMax);
      showWait(ship.shieldRegenProgress < 1);
      wait.set(ship.shieldRegenProgress);
      hull.set(ship.hp, ship.hpMax);
      showRevives(ship.deathDefiance > 0);
      count.set(ship.deathDefiance);
    },
  };
}
