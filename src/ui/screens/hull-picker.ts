import { makeShip, type ShipState } from '../../engine/core/state/index.ts';
import { type HullId, HULLS } from '../../game/content/hulls.ts';
import { idsOf } from '../../game/content/table.ts';
import { WEAPONS } from '../../game/content/weapons.ts';
import { emblem, tinted, tintOf } from '../art/emblem.ts';
import { decorative, html, withAttributes } from '../kit/dom.ts';
import { createMeter } from '../kit/live.ts';
import { keycap } from '../kit/prompts.ts';
import type { UiActions } from './screen.ts';

const IDS = idsOf(HULLS);

const TRAITS: Record<string, (hull: ShipState) => number> = {
  Speed: (hull) => hull.maxSpeed,
  Agility: (hull) => hull.thrust,
  Armour: (hull) => hull.hpMax + hull.shieldMax,
  Boost: (hull) => 1 / hull.heatRate,
  Ram: (hull) => hull.meleeMult * hull.pushRatio,
};

/** The share of a bar that the worst hull fills; the best fills it all. */
const LEAST_FILL = 0.2;

function createBar([name, measure]: [string, (hull: ShipState) => number]): {
  element: HTMLElement;
  show(index: number): void;
} {
  const values = IDS.map((id) => measure(Object.assign(makeShip(), HULLS[id].stats)));
  const least = Math.min(...values);
  const range = Math.max(...values) - least || 1;
  const meter = createMeter('is-slanted');
  withAttributes(meter.element, { role: 'meter', 'aria-label': name });
  return {
    element: html('div', 'trait', decorative(html('span', 'label', name)), meter.element),
    show(index) {
      const fill = LEAST_FILL + ((1 - LEAST_FILL) * (values[index]! - least)) / range;
      meter.set(fill);
      meter.element.ariaValueNow = String(Math.round(fill * 100));
    },
  };
}

function introduce(id: HullId): HTMLElement[] {
  const { name, description, weapon } = HULLS[id];
  const arm = html('p', 'hull-weapon', emblem(weapon), WEAPONS[weapon].name);
  return [html('h2', '', name), html('p', 'hull-line', description), tinted(arm, tintOf(weapon))];
}

/** The choice of a hull, laid out round the one that drifts in the middle of the title. */
export function createHullPicker(actions: UiActions): {
  element: HTMLElement;
  open(): void;
  step: (by: number) => void;
} {
  const about = withAttributes(html('div', 'hull-about'), { 'aria-live': 'polite' });
  const bars = Object.entries(TRAITS).map(createBar);
  const tabs = IDS.map((id) => {
    const tab = html('button', 'hull-tab label', HULLS[id].name);
    tab.addEventListener('click', () => choose(id));
    return withAttributes(tab, { role: 'radio', tabindex: '-1' });
  });
  const row = html('div', 'hull-tabs', decorative(keycap('A')), ...tabs, decorative(keycap('D')));

  function show(): void {
    const index = IDS.indexOf(actions.chosenHull());
    about.replaceChildren(...introduce(actions.chosenHull()));
    for (const bar of bars) bar.show(index);
    tabs.forEach((tab, i) => (tab.ariaChecked = String(i === index)));
  }

  function choose(id: HullId): void {
    actions.chooseHull(id);
    show();
  }

  return {
    element: html(
      'div',
      'hangar',
      about,
      html('div', 'traits', ...bars.map((bar) => bar.element)),
      withAttributes(row, { role: 'radiogroup', 'aria-label': 'Hull' }),
    ),
    open: show,
    step: (by) => choose(IDS.at((IDS.indexOf(actions.chosenHull()) + by) % IDS.length)!),
  };
}
