import { type HullId, HULLS, WEAPONS } from '../../../content/index.ts';
import { makeShip, type ShipState } from '../../../engine/index.ts';
import { idsOf, rowOf } from '../../../game/catalog/table.ts';
import { emblem, tinted, tintOf } from '../../art/emblem.ts';
import { decorative, html, withAttributes } from '../../kit/dom.ts';
import { createMeter, type Live } from '../../kit/live.ts';

type Measure = (hull: ShipState) => number;

const TRAITS: Record<string, Measure> = {
  Speed: (hull) => hull.maxSpeed,
  Agility: (hull) => hull.thrust,
  Defence: (hull) => hull.hpMax + hull.shieldMax,
  Boost: (hull) => 1 / hull.heatRate,
  Ram: (hull) => hull.meleeMult * hull.pushRatio,
};

/** The share of a bar that the worst hull fills; the best fills it all. */
const LEAST_FILL = 0.2;

function createBar([name, measure]: [string, Measure]): Live<HullId> {
  const valueOf = (id: HullId): number => measure(Object.assign(makeShip(), HULLS[id].stats));
  const values = idsOf(HULLS).map(valueOf);
  const least = Math.min(...values);
  const range = Math.max(...values) - least || 1;
  const meter = createMeter('is-slanted');
  withAttributes(meter.element, { role: 'meter', 'aria-label': name });
  return {
    element: html('div', 'trait', decorative(html('span', 'label', name)), meter.element),
    set(id) {
      const fill = LEAST_FILL + ((1 - LEAST_FILL) * (valueOf(id) - least)) / range;
      meter.set(fill);
      meter.element.setAttribute('aria-valuenow', String(Math.round(fill * 100)));
    },
  };
}

/** Bars that compare a hull with the others. */
export function createTraits(): Live<HullId> {
  const bars = Object.entries(TRAITS).map(createBar);
  return {
    element: html('div', 'traits', ...bars.map((bar) => bar.element)),
    set: (id) => bars.forEach((bar) => bar.set(id)),
  };
}

/** A hull's name, its character, its rule and its first weapon. */
export function introduce(id: HullId): HTMLElement[] {
  const { name, description, rule, weapon } = HULLS[id];
  const arm = html('p', 'hull-weapon', emblem(weapon), rowOf(WEAPONS, weapon).name);
  return [
    html('h3', '', name),
    html('p', 'hull-line', description),
    html('p', 'hull-line hull-rule', rule),
    tinted(arm, tintOf(weapon)),
  ];
}
