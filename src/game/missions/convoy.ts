import { pointInCircle } from '../../engine/core/math/index.ts';
import { ship, type Traveller } from '../../engine/core/state/index.ts';
import { hubAt, planRoute } from '../world/layout.ts';
import { goalAt, type MissionRules } from './kit.ts';
import { callOffRaids, besiege, makeWard } from './raids.ts';
import { makeTraveller, shareTravelled, travel } from './travellers.ts';

/** The freighter moves only with the ship within `escort` of it. */
export const FREIGHTER = { radius: 60, speed: 72, escort: 520 } as const;

const ROUTE_LENGTH = 4;
/** It starts this far down its first spoke, clear of the ship. */
const HEAD_START = 220;

/** Whether the ship is near enough for the freighter to move. */
export function isEscorted(freighter: Traveller): boolean {
  return pointInCircle(ship, freighter, FREIGHTER.escort);
}

/** A slow freighter on the spokes, and raids on it all the way. */
export const convoy: MissionRules<'convoy'> = {
  name: 'Convoy',
  brief: 'Escort a freighter to its dock. It waits if you stray.',
  fails: 'Fails if raiders destroy it, or time runs out.',
  lost: 'The freighter was destroyed',
  plan() {
    const freighter = {
      ...makeTraveller([hubAt(0, 0), ...planRoute(ROUTE_LENGTH)]),
      ...makeWard(FREIGHTER.radius),
    };
    while (pointInCircle(freighter, ship, HEAD_START)) travel(freighter, FREIGHTER.speed);
    return { freighter };
  },
  step({ freighter }) {
    if (besiege(freighter)) return 'failed';
    return travel(freighter, isEscorted(freighter) ? FREIGHTER.speed : 0) ? 'won' : undefined;
  },
  end: callOffRaids,
  goal: ({ freighter }) => goalAt(freighter, freighter.radius, 'guard'),
  objective: ({ freighter }) => ({
    order: isEscorted(freighter) ? 'Escort the freighter' : 'Return to the freighter',
    progress: shareTravelled(freighter),
    risk: { label: 'Freighter', left: freighter.health },
  }),
};
