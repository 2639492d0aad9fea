// The ways that a pilot could fly over the next second. Each is imagined, and then weighed.

import { CFG, cos, deg2rad, ship, SIM_DT, sin } from '../../engine/index.ts';
import { type Course, follow } from './course.ts';
import { Ghost } from './ghost.ts';
import { memory, type Order, STEPS_A_LOOK } from './memory.ts';

/** The seconds that each leg of a path takes. */
export const LEGS = [0.1, 0.1, 0.15, 0.15, 0.2, 0.25];

/** Degrees off the course. The first follows it as it bends, and the others are straight. */
const SWERVES = [0, 15, -15, 35, -35, 60, -60, 90, -90, 130, -130, 180];
/** It lets go of the boost at this share of full heat; sooner while shocked, as it cannot cool then. */
const TOO_HOT = { usual: 0.92, shocked: 0.65 };
const LOOK_SECONDS = STEPS_A_LOOK * SIM_DT;

const heatLimit = (): number =>
  CFG.heat.max * (ship.electricHitTimer > 0 ? TOO_HOT.shocked : TOO_HOT.usual);

const zeros = (length: number): Float64Array => new Float64Array(length);

/** One way to fly. */
export class Path {
  /** Its first order. */
  readonly order: Order = { x: 0.5, y: 0.5, boost: false };
  /** Where each leg starts; the last is where the path ends. */
  readonly x = zeros(LEGS.length + 1);
  readonly y = zeros(LEGS.length + 1);
  /** Whether each leg is flown fast enough to ram. */
  readonly isRamming = LEGS.map(() => false);
  /** The damage that each leg risks. */
  readonly harm = zeros(LEGS.length);
  /** What it costs in other ways, and what it wins by ramming, in points of damage. */
  cost = 0.5;
  spoils = 0.5;
  /** The ship's heat at its end. */
  heat = 0.5;
  /** The cosine and the sine of its swerve. */
  readonly along: number;
  readonly across: number;

  constructor(swerve: number, boost: boolean) {
    this.along = swerve === 0 ? 1 : cos(deg2rad(swerve));
    this.across = swerve === 0 ? 0 : sin(deg2rad(swerve));
    this.order.boost = boost;
  }
}

/** Every path that the pilot thinks of, and where and when they start: as its next order takes effect. */
export const fan = {
  all: [false, true].flatMap((boost) => SWERVES.map((swerve) => new Path(swerve, boost))),
  /** Those that it can fly just now. */
  open: [] as Path[],
  start: new Ghost(),
  /** Seconds from now to the start of each leg, and to the end of the last. */
  times: zeros(LEGS.length + 1),
  /** The box round each leg of every open path. */
  boxes: LEGS.map(() => ({ left: 0.5, right: 0.5, top: 0.5, bottom: 0.5 })),
  ghost: new Ghost(),
  stick: { x: 0.5, y: 0.5, boost: false },
};

/** Sets the fan's start to where the orders that are on their way will have taken the ship. */
export function anticipate(): void {
  const { start, times } = fan;
  const { pending } = memory();
  start.mirror();
  for (const order of pending) start.fly(order, LOOK_SECONDS);
  times[0] = pending.length * LOOK_SECONDS;
  for (let leg = 0; leg < LEGS.length; leg++) times[leg + 1] = times[leg]! + LEGS[leg]!;
}

function aim({ order, along, across }: Path, course: Course): void {
  follow(course, fan.start, fan.times[0]!, order);
  if (along === 1) return;
  const { x, y } = order;
  const length = Math.sqrt(x * x + y * y);
  const [unitX, unitY] = length > 0 ? [x / length, y / length] : [1, 0];
  order.x = unitX * along - unitY * across;
  order.y = unitY * along + unitX * across;
}

function trace(path: Path, course: Course): void {
  const { ghost, stick, times } = fan;
  const ramSpeed = 1.03 * ship.ramThresholds[0]! * ship.maxSpeed;
  ghost.copy(fan.start);
  stick.x = path.order.x;
  stick.y = path.order.y;
  stick.boost = path.order.boost;
  path.x[0] = ghost.x;
  path.y[0] = ghost.y;
  path.cost = path.spoils = 0;
  for (let leg = 0; leg < LEGS.length; leg++) {
    const { vx, vy } = ghost;
    if (path.along === 1 && leg > 0) follow(course, ghost, times[leg]!, stick);
    stick.boost &&= ghost.heatAfter(LEGS[leg]! / 2) < heatLimit();
    ghost.fly(stick, LEGS[leg]!);
    const meanX = (vx + ghost.vx) / 2;
    const meanY = (vy + ghost.vy) / 2;
    path.isRamming[leg] = meanX * meanX + meanY * meanY > ramSpeed * ramSpeed;
    path.harm[leg] = 0;
    path.x[leg + 1] = ghost.x;
    path.y[leg + 1] = ghost.y;
  }
  path.heat = ghost.heat;
}

function enclose(leg: number): void {
  const box = fan.boxes[leg]!;
  box.left = box.top = Infinity;
  box.right = box.bottom = -Infinity;
  for (const { x, y } of fan.open) {
    box.left = Math.min(box.left, x[leg]!, x[leg + 1]!);
    box.right = Math.max(box.right, x[leg]!, x[leg + 1]!);
    box.top = Math.min(box.top, y[leg]!, y[leg + 1]!);
    box.bottom = Math.max(box.bottom, y[leg]!, y[leg + 1]!);
  }
}

/** Imagines each way of flying a course, or of swerving off it. */
export function spreadFan(course: Course): void {
  const canBoost = !ship.stalled && fan.start.heatAfter(LOOK_SECONDS) < heatLimit();
  fan.open.length = 0;
  for (const path of fan.all) {
    if (path.order.boost && !canBoost) continue;
    aim(path, course);
    trace(path, course);
    fan.open.push(path);
  }
  for (let leg = 0; leg < LEGS.length; leg++) enclose(leg);
}
