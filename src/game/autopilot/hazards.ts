// What lies in the way of each path. A pilot knows only what is on the screen, and how it is moving.

import {
  CFG,
  cos,
  dist,
  type Enemy,
  enemyGrid,
  type Forecast,
  game,
  type Point,
  ship,
  sin,
  world,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { IMMOVABLE_MASS } from '../combat/contact.ts';
import { keepOut } from '../run/orders.ts';
import { PORTAL } from '../run/portal.ts';
import { surroundings } from '../state.ts';
import type { Course } from './course.ts';
import { fan, LEGS } from './paths.ts';
import { isOnScreen } from './sight.ts';

/** The room that it likes to leave each thing, in world units. */
const BERTH = { rock: 22, keepOut: 70, wall: 60, shot: 22, forecast: 30, enemy: 26 };
/** What it thinks of striking a rock, a circle to keep out of or a wall, in points of damage a leg. */
const DREAD = { rock: 55, keepOut: 55, wall: 20 };
/** It heeds the enemies within `radius`, or in a crowd the nearest `most` or so. */
const HEED = { radius: 560, most: 110 };
/** The harm that it expects of the enemies round a path's end, for the root of their number. */
const CROWD = { radius: 170, cold: 9, hot: 42 };
/** It keeps off marked ground from this long before the attack, to this long after. */
const MARKED = { before: 0.3, after: 0.1, charge: 0.6 };

/** The circle that is being weighed. As arguments its numbers would be boxed. */
const thing = {
  x: 0.5,
  y: 0.5,
  vx: 0.5,
  vy: 0.5,
  radius: 0.5,
  berth: 0.5,
  /** What touching it costs: in damage, in other ways, and for a ram (NaN if it cannot be rammed). */
  harm: 0.5,
  cost: 0.5,
  spoils: 0.5,
};

const seen: Enemy[] = [];

function place(at: Point & { radius: number; vx?: number; vy?: number }, berth: number): void {
  thing.x = at.x;
  thing.y = at.y;
  thing.vx = at.vx ?? 0;
  thing.vy = at.vy ?? 0;
  thing.radius = at.radius + ship.radius;
  thing.berth = berth;
  thing.harm = thing.cost = 0;
  thing.spoils = NaN;
}

/** Charges one leg of each path for how near it comes to `thing`. */
function weighLeg(leg: number): void {
  const { vx, vy, radius, berth, harm, cost, spoils } = thing;
  const reach = radius + berth;
  const x = thing.x + vx * fan.times[leg]!;
  const y = thing.y + vy * fan.times[leg]!;
  const moveX = vx * LEGS[leg]!;
  const moveY = vy * LEGS[leg]!;
  const { left, right, top, bottom } = fan.boxes[leg]!;
  const slack = reach + Math.abs(moveX) + Math.abs(moveY);
  if (x < left - slack || x > right + slack || y < top - slack || y > bottom + slack) return;
  const { open } = fan;
  for (let i = 0; i < open.length; i++) {
    const path = open[i]!;
    const fromX = path.x[leg]! - x;
    const fromY = path.y[leg]! - y;
    const byX = path.x[leg + 1]! - path.x[leg]! - moveX;
    const byY = path.y[leg + 1]! - path.y[leg]! - moveY;
    const nearest = -(fromX * byX + fromY * byY) / (byX * byX + byY * byY + 1e-9);
    const share = nearest < 0 ? 0 : nearest > 1 ? 1 : nearest;
    const gapX = fromX + byX * share;
    const gapY = fromY + byY * share;
    const squared = gapX * gapX + gapY * gapY;
    if (squared >= reach * reach) continue;
    const depth = (reach - Math.sqrt(squared)) / berth;
    // Deeper is a little worse, so that there is always a way out.
    const contact = depth < 1 ? depth * depth : 0.9 + 0.1 * depth;
    if (path.isRamming[leg] && spoils >= 0) path.spoils += Math.min(1, contact) * spoils;
    else path.harm[leg]! += contact * harm;
    path.cost += (contact * cost) / (1 + 0.25 * leg);
  }
}

function weigh(): void {
  for (let leg = 0; leg < LEGS.length; leg++) weighLeg(leg);
}

function weighWall({ x, y, radius }: Point & { radius: number }): void {
  for (const path of fan.open)
    for (let leg = 1; leg <= LEGS.length; leg++) {
      const dx = path.x[leg]! - x;
      const dy = path.y[leg]! - y;
      const depth = 1 + (Math.sqrt(dx * dx + dy * dy) + ship.radius - radius) / BERTH.wall;
      if (depth > 0) path.cost += (DREAD.wall * depth) / leg;
    }
}

/** Charges the paths for rocks, searchlights, coils, an arena's wall, and a portal that it is not making for. */
export function weighObstacles(course: Course): void {
  const { portal, bossArena } = game;
  for (const rock of surroundings().obstacles) {
    if (!isOnScreen(rock, rock.radius)) continue;
    place(rock, BERTH.rock);
    thing.cost = DREAD.rock;
    weigh();
  }
  for (const circle of keepOut()) {
    if (!isOnScreen(circle, circle.radius)) continue;
    place(circle, Math.min(BERTH.keepOut, 0.6 * circle.radius));
    thing.cost = DREAD.keepOut;
    weigh();
  }
  if (portal && portal.charge > 0 && dist(portal, course) > 1) {
    place({ ...portal, radius: PORTAL.radius }, BERTH.keepOut);
    thing.cost = DREAD.keepOut;
    weigh();
  }
  if (bossArena && game.sealedArena) weighWall(bossArena);
}

/** Charges the paths for the enemies that they would touch, and credits them with those rammed. */
export function weighEnemies(course: Course): void {
  const { x, y } = fan.start;
  let radius = HEED.radius;
  while (radius > 150 && enemyGrid.countNear(x, y, radius) > HEED.most) radius *= 0.75;
  for (let i = 0, count = enemyGrid.gather(x, y, radius, seen); i < count; i++) {
    const enemy = seen[i]!;
    if (enemy.hp <= 0 || !isOnScreen(enemy, enemy.radius)) continue;
    place(enemy, BERTH.enemy);
    thing.harm = rowOf(catalog.foes, enemy.kind).damage;
    if (enemy.mass < IMMOVABLE_MASS) thing.spoils = Math.sqrt(enemy.mass) * (1 + enemy.armour);
    else if (course.isCharging && dist(enemy, course) < 2 * enemy.radius) thing.spoils = 1;
    weigh();
  }
}

/** Charges the paths for ending in a crowd, and the more for having no boost left to break out with. */
export function weighCrowds(): void {
  for (const path of fan.open) {
    const crowd = enemyGrid.countNear(path.x[LEGS.length]!, path.y[LEGS.length]!, CROWD.radius);
    const warmth = path.heat / CFG.heat.max;
    path.harm[LEGS.length - 1]! += Math.sqrt(crowd) * (CROWD.cold + CROWD.hot * warmth * warmth);
  }
}

function weighForecast({ x, y, radius, length, angle, timer, damage, source }: Forecast): void {
  const alongX = cos(angle);
  const alongY = sin(angle);
  const reach = radius + ship.radius + BERTH.forecast;
  const harm = damage || (catalog.harms[source]?.damage ?? 0);
  // A lane that does nothing itself is about to be charged down.
  const until = timer + (damage === 0 && length > 0 ? MARKED.charge : MARKED.after);
  const last = LEGS.length - 1;
  for (let leg = 0; leg <= last && fan.times[leg]! < until; leg++) {
    // What is due beyond the end of a path still counts a little there.
    const isDue = fan.times[leg + 1]! > timer - MARKED.before;
    if (!isDue && leg < last) continue;
    for (const path of fan.open) {
      const dx = path.x[leg + 1]! - x;
      const dy = path.y[leg + 1]! - y;
      const along = Math.max(0, Math.min(length, dx * alongX + dy * alongY));
      const gapX = dx - alongX * along;
      const gapY = dy - alongY * along;
      const depth = (reach - Math.sqrt(gapX * gapX + gapY * gapY)) / BERTH.forecast;
      if (depth > 0)
        path.harm[leg]! += harm * (isDue ? 1 : 0.4) * Math.min(depth, 0.9 + depth / 10);
    }
  }
}

/** Charges the paths for the shots that they would meet, and for marked ground. */
export function weighAttacks(): void {
  for (const shot of world.enemyBullets) {
    if (!isOnScreen(shot, shot.radius)) continue;
    place(shot, BERTH.shot);
    thing.harm = 1.5 * shot.damage;
    weigh();
  }
  for (const forecast of world.forecasts)
    if (isOnScreen(forecast, forecast.radius + forecast.length)) weighForecast(forecast);
}
