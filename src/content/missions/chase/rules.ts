import {
  countDown,
  dist,
  MISSION_TIMERS,
  pointInCircle,
  ship,
  SIM_DT,
} from '../../../engine/index.ts';
import type { MissionRules } from '../../../game/catalog/mission.ts';
import { dropGems } from '../../../game/loot/salvage.ts';
import { counted, goalAt, tickOff } from '../../../game/missions/kit.ts';
import {
  makeTraveller,
  shareTravelled,
  travel,
  type Traveller,
} from '../../../game/missions/travellers.ts';
import { isTouching } from '../../../game/world/features.ts';
import { planRoute } from '../../../game/world/layout.ts';

/** The courier dawdles until the ship is within `wary`. Once caught it sprints, and cannot be touched. */
export const COURIER = {
  radius: 40,
  catches: 3,
  wary: 650,
  dawdle: 110,
  flee: 305,
  sprint: 640,
  sprintSeconds: 7,
} as const;

const ROUTE_LENGTH = 16;

/** What the mission keeps track of. */
export interface Chase {
  courier: Traveller;
  catches: number;
  sprintTimer: number;
}

/** A courier that keeps to the spokes, and outruns any hull that does not boost. */
export const chase: MissionRules<Chase> = {
  order: 3,
  seconds: MISSION_TIMERS.chase,
  name: 'Chase',
  brief: 'Run down a courier three times. Boost, or cut its corners.',
  fails: 'Fails if it reaches the end of its route.',
  lost: 'The courier got away',
  juice: 'chase_catch',
  plan: () => ({ courier: makeTraveller(planRoute(ROUTE_LENGTH)), catches: 0, sprintTimer: 0 }),
  step(mission) {
    const { courier } = mission;
    mission.sprintTimer = countDown(mission.sprintTimer, SIM_DT);
    if (mission.sprintTimer === 0 && isTouching(courier, COURIER.radius)) {
      mission.sprintTimer = COURIER.sprintSeconds;
      dropGems(courier, 3);
      tickOff(courier, COURIER.radius, 'chase_catch');
      if (++mission.catches === COURIER.catches) return 'won';
    }
    const usual = pointInCircle(ship, courier, COURIER.wary) ? COURIER.flee : COURIER.dawdle;
    return travel(courier, mission.sprintTimer > 0 ? COURIER.sprint : usual) ? 'failed' : undefined;
  },
  goal: ({ courier }) => goalAt(courier, COURIER.radius, 'touch'),
  objective: ({ courier, catches }) => ({
    order: 'Boost into the courier',
    ...counted(catches, COURIER.catches),
    risk: { label: 'Fails if it ends its route', left: 1 - shareTravelled(courier) },
  }),
  isRace: ({ courier }) => dist(ship, courier) < 600,
};
