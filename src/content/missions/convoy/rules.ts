import { MISSION_TIMERS, pointInCircle, ship } from '../../../engine/index.ts';
import type { MissionRules } from '../../../game/catalog/mission.ts';
import { goalAt } from '../../../game/missions/kit.ts';
import { besiege, callOffRaids, makeWard, type Ward } from '../../../game/missions/raids.ts';
import {
  makeTraveller,
  shareTravelled,
  travel,
  type Traveller,
} from '../../../game/missions/travellers.ts';
import { hubAt, planRoute } from '../../../game/world/layout.ts';

/** The freighter moves only with the ship within `escort` of it. */
export const FREIGHTER = { radius: 60, speed: 72, escort: 520 } as const;

const ROUTE_LENGTH = 4;
/** It starts this far down its first spoke, clear of the ship. */
const HEAD_START = 220;

/** Whether the ship is near enough for the freighter to move. */
export function isEscorted(freighter: Traveller): boolean {
  return pointInCircle(ship, freighter, FREIGHTER.escort);
}

/** What the mission keeps track of. */
export interface Convoy {
  freighter: Traveller & Ward;
}

/** A slow freighter on the spokes, and raids on it all the way. */
export const convoy: MissionRules<Convoy> = {
  order: 8,
  seconds: MISSION_TIMERS.convoy,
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
    risk: { label: 'Fails if raiders destroy it', left: freighter.health },
  }),
};
