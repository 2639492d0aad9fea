import { MISSION_TIMERS, type Point, pointInCircle, ship } from '../../../engine/index.ts';
import type { MissionRules } from '../../../game/catalog/mission.ts';
import { SPAWN_RADIUS } from '../../../game/director/placement.ts';
import { findEnemy, pickAffixes, promote, spawnEnemy } from '../../../game/horde/index.ts';
import { keepWhere } from '../../../game/lists.ts';
import { counted, goalAt, nearestToShip, tickOff } from '../../../game/missions/kit.ts';
import { terms } from '../../../game/state.ts';
import { planRoute } from '../../../game/world/layout.ts';

/** A nest or an elite that must die. It is only a place until the ship comes near, and `eid` is 0. */
export interface Mark extends Point {
  kind: string;
  eid: number;
}

/** What waits in each clearing of the route. All but a nest are elites. */
const QUARRY = ['nest', 'brood', 'nest', 'aegis', 'nest'];
const MARK_RADIUS = 60;
/** A mark comes to life this near the ship: still out of sight. */
const WAKE_WITHIN = SPAWN_RADIUS + 150;

function stepMark(mark: Mark): boolean {
  if (mark.eid === 0) {
    if (!pointInCircle(mark, ship, WAKE_WITHIN)) return true;
    const enemy = spawnEnemy(mark.kind, mark.x, mark.y);
    if (mark.kind !== 'nest') promote(enemy, ...pickAffixes(terms().affixes));
    mark.eid = enemy.eid;
  }
  const enemy = findEnemy(mark.eid);
  if (!enemy) return tickOff(mark, MARK_RADIUS, 'object_destroyed');
  mark.x = enemy.x;
  mark.y = enemy.y;
  return true;
}

/** What the mission keeps track of. */
export interface Exterminate {
  marks: Mark[];
}

/** Nests that hatch swarmers, and elites that come to meet the ship. */
export const exterminate: MissionRules<Exterminate> = {
  order: 9,
  seconds: MISSION_TIMERS.exterminate,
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
  goal: ({ marks }) => goalAt(nearestToShip(marks), MARK_RADIUS, 'attack'),
  objective: ({ marks }) => ({
    order: 'Destroy the marked targets',
    ...counted(QUARRY.length - marks.length, QUARRY.length),
  }),
};
