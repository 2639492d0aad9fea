import { SIM_DT } from '../../engine/core/config/index.ts';
import { along, angle, type Point, randRange } from '../../engine/core/math/index.ts';
import { type MissionDetails, ship } from '../../engine/core/state/index.ts';
import { Juice } from '../../engine/vfx/juice.ts';
import { threaten } from '../threats/forecasts.ts';
import { isDue } from '../timers.ts';
import { planRoute } from '../world/layout.ts';
import { isTouching } from '../world/sites/kit.ts';
import { counted, goalAt, type MissionRules, partWay, tickOff } from './kit.ts';

/** The half-width of a gate. */
export const GATE_RADIUS = 85;

const COURSE = { spokes: 10, gatesPerSpoke: 3 };
const GATES = COURSE.spokes * COURSE.gatesPerSpoke;
/** The first gate sets the clock to its `most`, and each further one adds to it. */
const CLOCK = { most: 14, perGate: 2.9 };
/** A flare lies across the course, `ahead` of the ship. */
const FLARE = { every: 3.2, warning: 1.3, length: 1700, radius: 60, ahead: [230, 430] } as const;

function layCourse(hubs: readonly Point[]): MissionDetails['gauntlet']['gates'] {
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

/** Gates in order, on a clock that starts at the first. */
export const gauntlet: MissionRules<'gauntlet'> = {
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
    risk: { label: 'Gate clock', left: (clock ?? CLOCK.most) / CLOCK.most },
  }),
};
