import { formatCount, game } from '../../engine/index.ts';
import { levelCost } from '../../game/ship/levels.ts';
import { voyage } from '../../game/state.ts';
import { html } from '../kit/dom.ts';
import { createMeter, createReadout, type Live, type Widget } from '../kit/live.ts';
import { createScore } from './score.ts';

function createTally(name: string): Live<number> {
  const value = createReadout('tally-value', formatCount);
  const className = `tally tally-${name.toLowerCase()} shaded`;
  return { ...value, element: html('div', className, html('span', 'label', name), value.element) };
}

/** The XP bar along the top edge, with the ship's level, the score, the salvage and the enemies' level. */
export function createProgress(): Widget {
  const xp = createMeter('xp');
  const level = createTally('Level');
  const score = createScore();
  const salvage = createTally('Salvage');
  const threat = createTally('Threat');
  return {
    element: html(
      'div',
      'progress',
      ...[xp, level, score, salvage, threat].map((part) => part.element),
    ),
    update() {
      xp.set(game.xp / levelCost());
      level.set(game.level);
      salvage.set(Math.floor(voyage().salvage));
      score.update();
      threat.set(Math.floor(game.enemyDifficultyLevel));
    },
  };
}
