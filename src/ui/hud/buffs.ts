import { type ActiveModifier, game } from '../../engine/index.ts';
import { html } from '../kit/dom.ts';
import {
  createMeter,
  createReadout,
  createRows,
  createText,
  type Live,
  type Widget,
} from '../kit/live.ts';

function createBuff(): Live<ActiveModifier> {
  const name = createText('');
  const seconds = createReadout('buff-time', (left) => `${left} s`);
  const meter = createMeter('');
  return {
    element: html('div', 'buff shaded', name.element, seconds.element, meter.element),
    set({ label, timer, duration }) {
      name.set(label);
      seconds.set(Math.ceil(timer));
      meter.set(timer / duration);
    },
  };
}

/** The timed buffs, each with its time left. */
export function createBuffs(): Widget {
  const buffs = createRows('buffs', createBuff);
  return { element: buffs.element, update: () => buffs.set(game.activeModifiers) };
}
