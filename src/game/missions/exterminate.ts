import { pointInCircle } from '../../engine/core/math/index.ts';
import { type Mark, ship } from '../../engine/core/state/index.ts';
import { SPAWN_RADIUS } from '../director/placement.ts';
import { pickAffix } from '../enemies/affix-rules.ts';
import { findEnemy, promote, spawnEnemy } from '../enemies/roster.ts';
import { keepWhere } from '../lists.ts';
import { planRoute } from '../world/layout.ts';
import { counted, goalAt, type MissionRules, nearestOf, tickOff } from './kit.ts';

/** What waits in each clearing of the route. All but a nest are elites. */
const QUARRY = ['nest', 'brood', 'nest', 'aegis', 'nest'];
const MARK_RADIUS = 60;
/** A mark comes to life this near the ship: still out of sight. */
const WAKE_WITHIN = SPAWN_RADIUS + 150;

function stepMark(mark: Mark): boolean {
  if (mark.eid === 0) {
    if (!pointInCircle(mark, ship, WAKE_WITHIN)) return true;
    const enemy = spawnEnemy(mark.kind, mark.x, mark.y);
    if (mark.kind !== 'nest') promote(enemy, pickAffix());
    mark.eid = enemy.eid;
  }
  const enemy = findEnemy(mark.eid);
  if (!enemy) return tickOff(mark, MARK_RADIUS, 'object_destroyed');
  mark.x = enemy.x;
  mark.y = enemy.y;
  return true;
}

/** Nests that hatch swarmers, and elites that come to meet the ship. */
export const exterminate: MissionRules<'exterminate'> = {
  name: 'Exterminate',
  brief: 'Destroy three nests and the two elites that guard them.',
  fails: 'Fails if time runs out.',
  plan: () => ({
    marks: planRoute(QUARRY.length).map(({ x, y }, i) => ({ x, y, kind: QUARRY[i]!, eid: 0 })),
  }),
  step({ marks }) {
    keepWhere(marks, stepMark);
    return marks.length === 0 ? 'won' : undefined;
  },
  goal: ({ marks }) => goalAt(nearestOf(marks), MARK_RADIUS, 'attack'),
  objective: ({ marks }) => ({
    order: 'Destroy the marked targets',
    ...counted(QUARRY.length - marks.length, QUARRY.length),
  }),
};
