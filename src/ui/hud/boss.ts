import { BOSSES } from '../../content/index.ts';
import { activeBosses } from '../../game/bosses/fight.ts';
import { isExposed } from '../../game/bosses/guard.ts';
import type { Boss } from '../../game/catalog/enemy.ts';
import { rowOf } from '../../game/catalog/table.ts';
import { bossObjective } from '../../game/run/orders.ts';
import { css } from '../../view/art/kit/color.ts';
import { tinted } from '../art/emblem.ts';
import { html } from '../kit/dom.ts';
import {
  createMeter,
  createRows,
  createText,
  type Live,
  onChange,
  stateOf,
  visibilityOf,
  type Widget,
} from '../kit/live.ts';

function phaseMark(share: number): HTMLElement {
  const mark = html('i', 'boss-mark');
  mark.style.left = `${share * 100}%`;
  return mark;
}

function createBar(): Live<Boss> {
  const name = html('b', 'boss-name');
  const order = createText('boss-order');
  const marks = html('span', '');
  const health = createMeter('is-slanted');
  const task = createMeter('boss-task');
  health.element.append(marks);
  const element = html('div', 'boss shaded', name, order.element, health.element, task.element);
  const setState = stateOf<'guarded' | 'exposed'>(element);
  const setKind = onChange((id: string) => {
    const def = rowOf(BOSSES, id);
    name.textContent = def.name;
    marks.replaceChildren(...def.phases.slice(1).map(({ below }) => phaseMark(below)));
    tinted(element, css(def.color));
  });
  return {
    element,
    set(boss) {
      const objective = bossObjective(boss);
      setKind(boss.kind);
      setState(isExposed(boss) ? 'exposed' : 'guarded');
      order.set(objective.order);
      task.set(objective.progress);
      health.set(boss.hp / boss.hpMax);
    },
  };
}

/** Each boss's name, what it asks for, and its health, with a mark where each later phase begins. */
export function createBossBar(): Widget {
  const bars = createRows('bosses', createBar);
  const setShown = visibilityOf(bars.element);
  return {
    element: bars.element,
    update() {
      setShown(activeBosses().length > 0);
      bars.set(activeBosses());
    },
  };
}
