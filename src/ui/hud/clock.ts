import { SECTORS } from '../../content/index.ts';
import { game } from '../../engine/index.ts';
import { voyage } from '../../game/state.ts';
import { html } from '../kit/dom.ts';
import { formatClock } from '../kit/format.ts';
import { createReadout, createText, stateOf, type Widget } from '../kit/live.ts';

/** Seconds before overtime from which the clock warns. */
const CLOSING = 20;
const SECTOR_NAMES = SECTORS.map((_, i) => `Sector ${i + 1}/${SECTORS.length}`);

/** The sector and its time left, then its overtime. Where there is no limit it counts the run's time. */
export function createClock(): Widget {
  const name = createText('label');
  const time = createReadout('clock-time', formatClock);
  const element = html('div', 'clock shaded', name.element, time.element);
  const setState = stateOf<'open' | 'closing' | 'overtime'>(element);
  return {
    element,
    update() {
      const left = voyage().missionTimer;
      const { overtime } = game;
      if (overtime > 0) {
        setState('overtime');
        name.set('Overtime');
        time.set(Math.floor(overtime));
      } else if (left === Infinity) {
        setState('open');
        name.set(game.isHorde ? 'Horde' : 'Time');
        time.set(Math.floor(game.time));
      } else {
        setState(left <= CLOSING ? 'closing' : 'open');
        name.set(SECTOR_NAMES[voyage().sector - 1]!);
        time.set(Math.ceil(left));
      }
    },
  };
}
