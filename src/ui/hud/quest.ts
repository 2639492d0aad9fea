import { game, type SideQuest } from '../../engine/index.ts';
import { icon } from '../art/icons/index.ts';
import { html } from '../kit/dom.ts';
import { createMeter, createReadout, onChange, stateOf, type Widget } from '../kit/live.ts';
import { questOrder } from '../wording.ts';

/** The side quest and its count, until it is done. */
export function createQuest(): Widget {
  const order = html('span', '');
  const count = createReadout('');
  const needed = createReadout('', (most) => `/${most}`);
  const meter = createMeter('');
  const element = html(
    'div',
    'quest shaded',
    icon('sideQuest'),
    order,
    html('span', 'quest-count', count.element, needed.element),
    meter.element,
  );
  const setState = stateOf<'none' | 'open'>(element);
  const setQuest = onChange((quest: SideQuest) => (order.textContent = questOrder(quest)));
  return {
    element,
    update() {
      const quest = game.sideQuest;
      if (!quest || quest.count === quest.needed) return setState('none');
      setState('open');
      setQuest(quest);
      count.set(Math.floor(quest.count));
      needed.set(quest.needed);
      meter.set(quest.count / quest.needed);
    },
  };
}
