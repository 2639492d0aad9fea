import { type ActiveModifier, game } from '../../engine/core/state/index.ts';
import { MAGNET_ICON_SECONDS, PICKUPS } from '../../game/content/pickups.ts';
import { html } from '../kit/dom.ts';
import {
  createMeter,
  createReadout,
  createRows,
  type Live,
  onChange,
  visibilityOf,
  type Widget,
} from '../kit/live.ts';

function createBuff(): Live<ActiveModifier> {
  const name = new Text();
  const setName = onChange((label: string) => (name.data = label));
  const seconds = createReadout('buff-time', (left) => `${left} s`);
  const meter = createMeter('');
  return {
    element: html('div', 'buff shaded', name, seconds.element, meter.element),
    set({ label, timer, duration }) {
      setName(label);
      seconds.set(Math.ceil(timer));
      meter.set(timer / duration);
    },
  };
}

/** The timed buffs, and a magnet that is at work, each with its time left. */
export function createBuffs(): Widget {
  const buffs = createRows('buffs', createBuff);
  const magnet = { label: PICKUPS.magnet.name, timer: 0, duration: MAGNET_ICON_SECONDS };
  const magnetRow = createBuff();
  const showMagnet = visibilityOf(magnetRow.element);
  buffs.element.append(magnetRow.element);
  return {
    element: buffs.element,
    update() {
      buffs.set(game.activeModifiers);
      magnet.timer = game.magnetIconTimer;
      showMagnet(magnet.timer > 0);
      magnetRow.set(magnet);
    },
  };
}
