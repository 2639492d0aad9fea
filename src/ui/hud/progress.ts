import { xpForLevel } from '../../engine/core/math/index.ts';
import { game } from '../../engine/core/state/index.ts';
import { html } from '../kit/dom.ts';
import { formatClock, formatCount } from '../kit/format.ts';
import { createMeter, createReadout, type Widget } from '../kit/live.ts';

/** The XP bar along the top edge, with the level, the kills and the run's timer. */
export function createProgress(): Widget {
  const xp = createMeter('xp');
  const level = createReadout('tally-value');
  const kills = createReadout('tally-value', formatCount);
  const timer = createReadout('timer', formatClock);
  return {
    element: html(
      'div',
      'progress',
      xp.element,
      html('div', 'tally tally-level', html('span', 'label', 'Level'), level.element),
      html('div', 'tally tally-kills', html('span', 'label', 'Kills'), kills.element),
      timer.element,
    ),
    update() {
      xp.set(game.xp / xpForLevel(game.level));
      level.set(game.level);
      kills.set(game.kills);
      timer.set(Math.floor(game.time));
    },
  };
}
