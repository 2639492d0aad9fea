import {
  along,
  angle,
  approach,
  cos,
  countDown,
  drift,
  Juice,
  makeMover,
  MISSION_TIMERS,
  type Mover,
  placeAt,
  type Point,
  pointInCircle,
  randTo,
  type Ring,
  ship,
  showEffect,
  SIM_DT,
  sin,
  TAU,
} from '../../../engine/index.ts';
import type { MissionRules } from '../../../game/catalog/mission.ts';
import { callWave } from '../../../game/director/index.ts';
import { furthestOf, goalAt, partWay, strikesLeft } from '../../../game/missions/kit.ts';
import { voyage } from '../../../game/state.ts';
import { hubAt, planRoute } from '../../../game/world/layout.ts';
import { chargeRing } from '../../../game/world/rings.ts';

/** A drone whose searchlight, of `radius`, must not fall on the ship. */
export interface Sentry extends Mover {
  radius: number;
  /** It swings round `post` on an ellipse, whose two half-axes these are. */
  post: Point;
  swing: readonly [Point, Point];
  phase: number;
}

/** The relay locks at the last alarm. One sighting cannot raise another for `seconds`. */
export const ALARM = { most: 3, seconds: 4, waves: 3, color: 0xffb030 } as const;

/** The relay is in the furthest of the `hubs` of a route. */
const RELAY = { hubs: 8, radius: 260, seconds: 14 };
/** Pickets swing across the spokes. */
const SENTRY = { radius: 140, turn: 0.3, swing: 430, picketsAt: [0.4, 0.7] };
/** The boost is loud: while it burns, every light spreads to this radius, at so many units a second. */
const NOISE = { radius: 220, rate: 130 };
/** Rings of guards circle the relay. The innermost light never leaves its middle, so the ship must keep to the dark side. */
const GUARDS = [
  { orbit: 110, count: 1 },
  { orbit: -490, count: 3 },
  { orbit: 850, count: 5 },
];

const ORIGIN = { x: 0, y: 0 };

function placeOf({ post, swing: [first, second], phase }: Sentry): Point {
  return {
    x: post.x + first.x * cos(phase) + second.x * sin(phase),
    y: post.y + first.y * cos(phase) + second.y * sin(phase),
  };
}

function makeSentry({ x, y }: Point, swing: Sentry['swing'], phase: number): Sentry {
  const sentry = { ...makeMover(), radius: SENTRY.radius, post: { x, y }, swing, phase };
  const start = placeOf(sentry);
  placeAt(sentry, start.x, start.y);
  return sentry;
}

function pickets(from: Point, to: Point): Sentry[] {
  const across = along(ORIGIN, angle(from, to) + Math.PI / 2, SENTRY.swing);
  return SENTRY.picketsAt.map((share) =>
    makeSentry(partWay(from, to, share), [across, ORIGIN], randTo(TAU)),
  );
}

function guards(relay: Point): Sentry[] {
  return GUARDS.flatMap(({ orbit, count }) =>
    Array.from({ length: count }, (_, i) =>
      makeSentry(
        relay,
        [
          { x: Math.abs(orbit), y: 0 },
          { x: 0, y: orbit },
        ],
        (TAU * i) / count,
      ),
    ),
  );
}

function patrol(sentry: Sentry): void {
  const wanted = ship.boosting ? NOISE.radius : SENTRY.radius;
  sentry.radius = approach(sentry.radius, wanted, NOISE.rate * SIM_DT);
  sentry.phase += SENTRY.turn * SIM_DT;
  const { x, y } = placeOf(sentry);
  sentry.vx = (x - sentry.x) / SIM_DT;
  sentry.vy = (y - sentry.y) / SIM_DT;
  drift(sentry, SIM_DT);
}

function raiseAlarm(sentry: Sentry): void {
  Juice.fire('detected');
  showEffect('shockWave', sentry, 2 * sentry.radius, ALARM.color, 'sentry');
  for (let i = 0; i < ALARM.waves; i++) callWave(voyage().sectorTime + (TAU * i) / ALARM.waves);
}

/** What the mission keeps track of. */
export interface Infiltrate {
  relay: Ring;
  sentries: Sentry[];
  alarms: number;
  alarmTimer: number;
}

/** A relay behind searchlights that cannot be shot down. */
export const infiltrate: MissionRules<Infiltrate> = {
  order: 7,
  seconds: MISSION_TIMERS.infiltrate,
  name: 'Infiltrate',
  brief: 'Tap a relay, unseen. Boosting widens the searchlights.',
  fails: `A sighting calls a horde. Fails at ${ALARM.most}.`,
  lost: 'The relay locked',
  plan() {
    const route = [hubAt(0, 0), ...planRoute(RELAY.hubs)];
    const hubs = route.slice(0, route.indexOf(furthestOf(route, ORIGIN)) + 1);
    const { x, y } = hubs.at(-1)!;
    return {
      relay: { x, y, radius: RELAY.radius, charge: 0 },
      sentries: [
        ...hubs.slice(1, -1).flatMap((hub, i) => pickets(hubs[i]!, hub)),
        ...guards({ x, y }),
      ],
      alarms: 0,
      alarmTimer: 0,
    };
  },
  step(mission) {
    mission.sentries.forEach(patrol);
    mission.alarmTimer = countDown(mission.alarmTimer, SIM_DT);
    const witness = mission.sentries.find((sentry) => pointInCircle(ship, sentry, sentry.radius));
    if (witness && mission.alarmTimer === 0) {
      mission.alarmTimer = ALARM.seconds;
      raiseAlarm(witness);
      if (++mission.alarms === ALARM.most) return 'failed';
    }
    if (witness) return void (mission.relay.charge = 0);
    return chargeRing(mission.relay, RELAY.seconds) ? 'won' : undefined;
  },
  goal: ({ relay }) => goalAt(relay, relay.radius, 'stay'),
  objective: ({ relay, alarms }) => ({
    order: pointInCircle(ship, relay, relay.radius)
      ? 'Stay in the ring, out of the light'
      : 'Reach the relay unseen',
    progress: relay.charge,
    risk: strikesLeft(alarms, ALARM.most, 'sighting'),
  }),
  keepOut: ({ sentries }) => sentries,
};
