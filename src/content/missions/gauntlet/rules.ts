import {
  along,
  angle,
  Juice,
  MISSION_TIMERS,
  type Point,
  randRange,
  ship,
  SIM_DT,
} from '../../../engine/index.ts';
import type { MissionRules } from '../../../game/catalog/mission.ts';
import { counted, goalAt, partWay, tickOff } from '../../../game/missions/kit.ts';
import { threaten } from '../../../game/threats/forecasts.ts';
import { isDue } from '../../../game/timers.ts';
import { isTouching } from '../../../game/world/features.ts';
import { planRoute } from '../../../game/world/layout.ts';

/** The half-width of a gate. */
export const GATE_RADIUS = 85;

const COURSE = { spokes: 10, gatesPerSpoke: 3 };
const GATES = COURSE.spokes * COURSE.gatesPerSpoke;
/** The first gate sets the clock to its `most`, and each further one adds to it. */
const CLOCK = { most: 14, perGate: 2.9 };
/** A flare lies across the course, `ahead` of the ship. */
const FLARE = { every: 3.2, warning: 1.3, length: 1700, radius: 60, ahead: [230, 430] } as const;

function layCourse(hubs: readonly Point[]): Gauntlet['gates'] {
  return Array.from({ length: GATES }, (_, i) => {
    const spoke = Math.floor(i / COURSE.gatesPerSpoke);
    const share = (i % COURSE.gatesPerSpoke) / COURSE.gatesPerSpoke;
    const from = hubs[spoke]!;
    const to = hubs[spoke + 1]!;
    return { ...partWay(from, to, share), angle: angle(from, to) };
  });
}

function flare(gate: Point): void {
  const course = angle(ship, gate);
  const across = course + Math.PI / 2 + randRange(-0.4, 0.4);
  const start = along(along(ship, course, randRange(...FLARE.ahead)), across, -FLARE.length / 2);
  threaten(
    'flare',
    { ...start, radius: FLARE.radius, length: FLARE.length, angle: across },
    FLARE.warning,
  );
  Juice.fire('solar_flare');
}

/** What the mission keeps track of. */
export interface Gauntlet {
  /** Each is flown through along its `angle`. */
  gates: (Point & { angle: number })[];
  /** Seconds left to reach the next gate; null before the first. */
  clock: number | null;
  flareTimer: number;
}

/** Gates in order, on a clock that starts at the first. */
export const gauntlet: MissionRules<Gauntlet> = {
  order: 5,
  seconds: MISSION_TIMERS.gauntlet,
  hazards: { flare: { name: 'Solar Flare', color: 0xffb040, damage: 20 } },
  name: 'Gauntlet',
  brief: `Race through ${GATES} gates, between solar flares. Each gate buys time.`,
  fails: 'Fails if the gate clock runs out.',
  lost: 'The gate clock ran out',
  plan: () => ({
    gates: layCourse(planRoute(COURSE.spokes + 1)),
    clock: null,
    flareTimer: FLARE.every,
  }),
  step(mission) {
    const gate = mission.gates[0]!;
    if (isTouching(gate, GATE_RADIUS)) {
      mission.clock = Math.min(CLOCK.most, (mission.clock ?? CLOCK.most) + CLOCK.perGate);
      mission.gates.shift();
      tickOff(gate, GATE_RADIUS, 'warp_collect');
    }
    if (mission.gates.length === 0) return 'won';
    if (mission.clock === null) return undefined;
    if (isDue(mission, 'flareTimer', SIM_DT, FLARE.every)) flare(gate);
    return (mission.clock -= SIM_DT) <= 0 ? 'failed' : undefined;
  },
  goal: ({ gates }) => goalAt(gates[0]!, GATE_RADIUS, 'touch'),
  objective: ({ gates, clock }) => ({
    order: clock === null ? 'Fly to the first gate' : 'Race through the gates',
    ...counted(GATES - gates.length, GATES),
    risk: {
      label: `Fails in ${Math.ceil(clock ?? CLOCK.most)} s without a gate`,
      left: (clock ?? CLOCK.most) / CLOCK.most,
    },
  }),
  isRace: ({ clock }) => clock !== null,
};
