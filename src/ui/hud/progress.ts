import { xpForLevel } from '../../engine/core/math/index.ts';
import { game } from '../../engine/core/state/index.ts';
import { html } from '../kit/dom.ts';
import { formatClock, formatCount } from '../kit/format.ts';
import { createMeter, createReadout, type Widget } from '../kit/live.ts';

/** The XP bar along the top edge, with the ship's and the enemies' levels, the kills and the run's timer. */
export function createProgress(): Widget {
  const xp = createMeter('xp');
  const level = createReadout('tally-value');
  const kills = createReadout('tally-value', formatCount);
  const threat = createReadout('tally-value');
  const timer = createReadout('timer shaded', formatClock);
  return {
    element: html(
      'div',
      'progress',
      xp.element,
      html('div', 'tally tally-level shaded', html('span', 'label', 'Level'), level.element),
      html('div', 'tally tally-threat shaded', html('span', 'label', 'Threat'), threat.element),
      html('div', 'tally tally-kills shaded', html('span', 'label', 'Kills'), kills.element),
      timer.element,
    ),
    update() {
      xp.set(game.xp / xpForLevel(game.level));
      level.set(game.level);
      threat.set(Math.floor(game.enemyDifficultyLevel));
      kills.set(game.kills);
      timer.set(Math.floor(game.time));
    },
  };
}
