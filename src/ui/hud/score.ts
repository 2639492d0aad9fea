import { formatCount, formatNumber } from '../../engine/index.ts';
import { chainFactor, speedFactor } from '../../game/progress/score.ts';
import { voyage } from '../../game/state.ts';
import { html } from '../kit/dom.ts';
import { createReadout, type Widget } from '../kit/live.ts';

/** The score, in full or in short as there is room, and what speed and the streak now multiply a kill by. */
export function createScore(): Widget {
  const full = createReadout('tally-value score-full', formatCount);
  const short = createReadout('tally-value score-short', formatNumber);
  const factor = createReadout('score-factor', (times) => (times > 1 ? `×${times}` : ''));
  const label = html('span', 'label', html('span', '', 'Score'), factor.element);
  return {
    element: html('div', 'tally tally-score shaded', label, full.element, short.element),
    update() {
      full.set(voyage().score);
      short.set(voyage().score);
      factor.set(speedFactor() * chainFactor());
    },
  };
}
