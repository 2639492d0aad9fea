import { CFG, hasExclusiveState, ship } from '../../engine/index.ts';
import { icon } from '../art/icons/index.ts';
import { html } from '../kit/dom.ts';
import { createMeter, createReadout, stateOf, type Widget } from '../kit/live.ts';

/** More seconds than this are not worth counting down. */
const ENDLESS = 999;

/** The rainbow bar of Star Power's time left, which warns before it ends. */
export function createStarPower(): Widget {
  const meter = createMeter('is-slanted');
  const seconds = createReadout('star-power-time', (left) => (left > ENDLESS ? '' : `${left} s`));
  const element = html(
    'div',
    'star-power shaded',
    html('span', 'star-power-name', icon('star'), 'Star Power', html('b', '', 'ending')),
    seconds.element,
    meter.element,
  );
  const setState = stateOf<'off' | 'on' | 'ending'>(element);
  return {
    element,
    update() {
      if (!hasExclusiveState(ship, 'starpower')) return setState('off');
      const left = ship.exclusiveStateTimer;
      setState(left <= CFG.starPower.warningSeconds ? 'ending' : 'on');
      meter.set(Number.isFinite(left) ? left / ship._exclusiveStateMaxTimer : 1);
      seconds.set(Math.ceil(left));
    },
  };
}
