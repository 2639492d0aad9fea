import { keepWhere } from '../lists.ts';
import { planRoute } from '../world/layout.ts';
import { chargeRing } from '../world/rings.ts';
import { counted, goalAt, type MissionRules, nearestOf, tickOff } from './kit.ts';

const BEACONS = { count: 4, radius: 190, seconds: 9 };

/** Four rings, each in a clearing of its own. */
export const beacons: MissionRules<'beacons'> = {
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
  goal: ({ rings }) => goalAt(nearestOf(rings), BEACONS.radius, 'stay'),
  objective: ({ rings }) => ({
    order: 'Light the beacons',
    ...counted(BEACONS.count - rings.length + nearestOf(rings).charge, BEACONS.count),
  }),
};
