import { MISSION_TIMERS, type Point, pointInCircle, ship, SIM_DT } from '../../../engine/index.ts';
import type { MissionRules } from '../../../game/catalog/mission.ts';
import { goalAt } from '../../../game/missions/kit.ts';
import { besiege, callOffRaids, makeWard, type Ward } from '../../../game/missions/raids.ts';
import { voyage } from '../../../game/state.ts';
import { planRoute } from '../../../game/world/layout.ts';

/** The siege starts when the ship is within `near`, or after `grace` seconds without it. */
const SIEGE = { seconds: 90, grace: 30, near: 450, stationRadius: 80 };

/** What the mission keeps track of. */
export interface Holdout {
  station: Point & Ward;
  isBesieged: boolean;
  held: number;
}

/** A station, and raids on it from all sides. */
export const holdout: MissionRules<Holdout> = {
  order: 6,
  seconds: MISSION_TIMERS.holdout,
  name: 'Holdout',
  brief: `Keep raiders off a station for ${SIEGE.seconds} seconds. One hit turns a raider on you.`,
  fails: 'Fails if the station falls.',
  lost: 'The station fell',
  plan() {
    const { x, y } = planRoute(1)[0]!;
    return { station: { x, y, ...makeWard(SIEGE.stationRadius) }, isBesieged: false, held: 0 };
  },
  step(mission) {
    mission.isBesieged ||=
      voyage().sectorTime > SIEGE.grace || pointInCircle(ship, mission.station, SIEGE.near);
    if (!mission.isBesieged) return undefined;
    if (besiege(mission.station)) return 'failed';
    return (mission.held += SIM_DT) >= SIEGE.seconds ? 'won' : undefined;
  },
  end: callOffRaids,
  goal: ({ station }) => goalAt(station, station.radius, 'guard'),
  objective: ({ station, isBesieged, held }) => ({
    order: isBesieged ? 'Defend the station' : 'Fly to the station',
    progress: held / SIEGE.seconds,
    tally: `${Math.ceil(SIEGE.seconds - held)} s`,
    risk: { label: 'Fails if raiders destroy it', left: station.health },
  }),
};
