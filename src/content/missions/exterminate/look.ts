import { findEnemy } from '../../../game/horde/index.ts';
import { GOAL_COLOR, nearestToShip } from '../../../game/missions/kit.ts';
import type { SpriteId } from '../../../view/art/atlas.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import type { MissionLook } from '../../../view/missions/look.ts';
import { sights } from '../../../view/missions/signs.ts';
import { drawAll, type Look, meter } from '../../../view/places/look.ts';
import type { Exterminate, Mark } from './rules.ts';

/** Sights on a marked enemy, and its health. */
const MARK: Look<Mark> = {
  color: GOAL_COLOR,
  overhang: 130,
  draw(easel, at, { eid }) {
    const enemy = findEnemy(eid);
    if (!enemy) return;
    at.x = easel.drawnX(enemy.prevX, enemy.x);
    at.y = easel.drawnY(enemy.prevY, enemy.y);
    meter(easel, at, 1.3 * enemy.radius + 20, enemy.hp / enemy.hpMax, 3);
    sights(easel, at, 1.3 * enemy.radius + 38);
  },
};

export const look: MissionLook<Exterminate> = {
  draw: (easel, { marks }) => drawAll(easel, marks, MARK),
  marker: ({ marks }) => nearestToShip(marks).kind as SpriteId,
};

export const icon: Drawing = {
  hub: 'M24 17l7 7-7 7-7-7z',
  line: 'M24 2v10',
  faint: 'M29 8a17 17 0 0 1 11 11',
  spin: 4,
};
