import type { Mark } from '../../engine/core/state/index.ts';
import { findEnemy } from '../../game/enemies/roster.ts';
import { GOAL_COLOR } from '../../game/missions/kit.ts';
import { type Look, meter } from '../places/look.ts';
import { sights } from './signs.ts';

/** Sights on a marked enemy, and its health. */
export const MARK: Look<Mark> = {
  color: GOAL_COLOR,
  overhang: 130,
  draw(stage, at, { eid }) {
    const enemy = findEnemy(eid);
    if (!enemy) return;
    at.x = stage.drawnX(enemy.prevX, enemy.x);
    at.y = stage.drawnY(enemy.prevY, enemy.y);
    meter(stage, at, 1.3 * enemy.radius + 20, enemy.hp / enemy.hpMax, 3);
    sights(stage, at, 1.3 * enemy.radius + 38);
  },
};
