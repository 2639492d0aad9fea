// The choice among the paths.

import { CFG, hasExclusiveState, lerp, ship } from '../../engine/index.ts';
import type { Course } from './course.ts';
import { weighAttacks, weighCrowds, weighEnemies, weighObstacles } from './hazards.ts';
import { memory, type Order } from './memory.ts';
import { fan, LEGS, type Path, spreadFan } from './paths.ts';

/** How much the harm on each leg counts: the further off, the more may change. */
const CERTAINTY = [1, 1, 0.9, 0.7, 0.5, 0.35];
/** One hit gives a moment's grace, so harm beyond `full` on a leg counts for only `beyond` as much. */
const GRACE = { full: 25, beyond: 0.15 };
/** The factor on danger while the shield is down, with the hull whole and with none left. */
const FEAR = { whole: 1.5, dying: 4 };
/** What boosting costs, in points of damage: when cold, when about to stall. Lighting it costs `lighting` times as much again for each heat. */
const HEAT_PRICE = { cold: 0.5, hot: 9, lighting: 0.35 };
/** What turning right round from the last order costs. It keeps a pilot from dithering. */
const STEADINESS = 3;

/** What a path costs apart from enemies and their attacks. */
function detourCost({ order, along, cost }: Path, { zeal, haste }: Course): number {
  const last = memory().pending.at(-1)!;
  const change = (1 - order.x * last.x - order.y * last.y) / 2;
  const steering = cost + zeal * (1 - along) + STEADINESS * change;
  if (!order.boost) return steering;
  if (hasExclusiveState(ship, 'starpower')) return steering - (haste < 0 ? haste : 2);
  const { cold, hot, lighting } = HEAT_PRICE;
  const warmth = fan.start.heat / CFG.heat.max;
  const heat =
    cold +
    (hot - cold) * warmth +
    (fan.start.isBoosting ? 0 : lighting * ship.boostCost * (1 + 3 * warmth));
  return steering + heat - haste * along;
}

function dangerOf({ harm }: Path): number {
  if (hasExclusiveState(ship, 'starpower') && ship.exclusiveStateTimer > 1.5) return 0;
  let danger = 0;
  for (let leg = 0; leg < LEGS.length; leg++) {
    const excess = Math.max(0, harm[leg]! - GRACE.full);
    danger += CERTAINTY[leg]! * (harm[leg]! - excess * (1 - GRACE.beyond));
  }
  return danger * (ship.shield > 0 ? 1 : lerp(FEAR.dying, FEAR.whole, ship.hp / ship.hpMax));
}

/** The open path that costs least. */
function cheapest(costOf: (path: Path) => number): Path {
  let best = fan.open[0]!;
  let least = Infinity;
  for (const path of fan.open) {
    const cost = costOf(path);
    if (cost >= least) continue;
    best = path;
    least = cost;
  }
  return best;
}

const totalCost = (path: Path, course: Course, bloodlust: number): number =>
  detourCost(path, course) + dangerOf(path) - bloodlust * Math.sqrt(path.spoils);

/** Flies a course, dodging, and swerving to ram as far as its `bloodlust` makes that worth while. */
export function flyWarily(course: Course, bloodlust: number): Order {
  spreadFan(course);
  weighObstacles(course);
  weighEnemies(course);
  weighCrowds();
  weighAttacks();
  return cheapest((path) => totalCost(path, course, bloodlust)).order;
}

/** Flies a course, steering round obstacles alone. It heeds enemies only in timing its boost. */
export function flyBlindly(course: Course, bloodlust: number): Order {
  spreadFan(course);
  weighObstacles(course);
  const { along, across } = cheapest((path) =>
    path.order.boost ? Infinity : detourCost(path, course),
  );
  fan.open = fan.open.filter((path) => path.along === along && path.across === across);
  weighEnemies(course);
  return cheapest((path) => totalCost(path, course, bloodlust)).order;
}
