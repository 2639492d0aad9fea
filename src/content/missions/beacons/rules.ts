import { MISSION_TIMERS, type Ring } from '../../../engine/index.ts';
import type { MissionRules } from '../../../game/catalog/mission.ts';
import { keepWhere } from '../../../game/lists.ts';
import { counted, goalAt, nearestToShip, tickOff } from '../../../game/missions/kit.ts';
import { planRoute } from '../../../game/world/layout.ts';
import { chargeRing } from '../../../game/world/rings.ts';

const BEACONS = { count: 4, radius: 190, seconds: 9 };

/** What the mission keeps track of. */
export interface Beacons {
  rings: Ring[];
}

/** Four rings, each in a clearing of its own. */
export const beacons: MissionRules<Beacons> = {
  order: 1,
  seconds: MISSION_TIMERS.beacons,
  name: 'Beacons',
  brief: 'Light four beacons by holding inside each.',
  fails: 'Fails if time runs out.',
  juice: 'beacon_done',
  plan: () => ({
    rings: planRoute(BEACONS.count).map(({ x, y }) => ({
      x,
      y,
      radius: BEACONS.radius,
      charge: 0,
    })),
  }),
  step({ rings }) {
    keepWhere(
      rings,
      (ring) => !chargeRing(ring, BEACONS.seconds) || tickOff(ring, ring.radius, 'beacon_done'),
    );
    return rings.length === 0 ? 'won' : undefined;
  },
  goal: ({ rings }) => goalAt(nearestToShip(rings), BEACONS.radius, 'stay'),
  objective: ({ rings }) => ({
    order: 'Hold inside each beacon',
    ...counted(BEACONS.count - rings.length + nearestToShip(rings).charge, BEACONS.count),
  }),
};
