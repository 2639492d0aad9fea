import { BOSSES } from '../../content/index.ts';
import { game } from '../../engine/index.ts';
import { activeBoss } from '../../game/bosses/fight.ts';
import { rowOf } from '../../game/catalog/table.ts';
import { css } from '../../view/art/kit/color.ts';
import { tinted } from '../art/emblem.ts';
import { html } from '../kit/dom.ts';
import { createMeter, onChange, visibilityOf, type Widget } from '../kit/live.ts';

function phaseMark(share: number): HTMLElement {
  const mark = html('i', 'boss-mark');
  mark.style.left = `${share * 100}%`;
  return mark;
}

/** The boss's name and health, with a mark where each later phase begins. */
export function createBossBar(): Widget {
  const name = html('b', 'boss-name');
  const title = html('span', 'boss-title');
  const marks = html('span', '');
  const meter = createMeter('is-slanted');
  meter.element.append(marks);
  const element = html('div', 'boss shaded', name, title, meter.element);
  const setShown = visibilityOf(element);
  const setBoss = onChange((id: string) => {
    const boss = rowOf(BOSSES, id);
    name.textContent = boss.name;
    title.textContent = boss.title;
    marks.replaceChildren(...boss.phases.slice(1).map(({ below }) => phaseMark(below)));
    tinted(element, css(boss.color));
  });
  return {
    element,
    update() {
      const boss = activeBoss();
      setShown(boss !== undefined);
      if (!boss) return;
      setBoss(game.activeBossId);
      meter.set(boss.hp / boss.hpMax);
    },
  };
}
