import { RARITIES } from '../engine/core/config/index.ts';
import {
  cos,
  dist,
  dist2,
  magnitude,
  type Point,
  pointInCircle,
  pointToSegDist,
  sin,
} from '../engine/core/math/index.ts';
import { type CardOffer, type Forecast, game, ship, world } from '../engine/core/state/index.ts';
import { type InputSource, setSteering } from '../engine/input/source.ts';
import { hasExclusiveState } from '../engine/player/states.ts';
import { sendCommand } from '../engine/run/rules.ts';
import { activeBoss } from './bosses/fight.ts';
import { PICK_CARD } from './cards/choice.ts';
import { ANSWER_REVIVE } from './combat/ship-death.ts';
import { endOf } from './threats/forecasts.ts';

/** It starts a ramming run only when cooler than `cool`, and lets go at `hot`, short of a stall. */
const HEAT = { cool: 25, hot: 90 };
/** How far off it reacts to each thing, in world units. */
const SIGHT = { enemy: 190, crowd: 420, shot: 130, forecast: 70, rock: 150, orb: 600, prize: 1700 };
/** With this many enemies in sight it would rather plough through than back off. */
const CROWD = 7;
/** It eases off within this distance of a prize, and circles a boss at this one. */
const ARRIVAL = 200;
const BOSS_RANGE = 330;
/** It dodges where a shot will be in this many seconds. */
const FORESIGHT = 0.25;

/** The sum of this step's urges. */
const urge: Point = { x: 0, y: 0 };

/** Adds an urge toward a point, or away from it if negative, and one clockwise round it. */
function pull(toward: Point, strength: number, round = 0): void {
  const distance = dist(ship, toward) || 1;
  const x = (toward.x - ship.x) / distance;
  const y = (toward.y - ship.y) / distance;
  urge.x += x * strength + y * round;
  urge.y += y * strength - x * round;
}

/** 1 at no distance, falling to 0 at `sight`. */
function closeness(distance: number, sight: number): number {
  return Math.max(0, 1 - distance / sight);
}

function nearest(points: readonly Point[], sight: number): Point | undefined {
  let best: Point | undefined;
  for (const point of points)
    if (dist2(ship, point) < (best ? dist2(ship, best) : sight * sight)) best = point;
  return best;
}

function nearestPrize(): Point | undefined {
  const sight = activeBoss() ? SIGHT.crowd : SIGHT.prize;
  return nearest(
    [...world.artifactBoxes, ...world.weaponBoxes, ...world.events, ...world.pickups],
    sight,
  );
}

function seek(prize: Point | undefined): void {
  if (prize) return pull(prize, Math.min(1.2, dist(ship, prize) / 90));
  const boss = activeBoss();
  if (boss) return pull(boss, Math.min(3, (dist(ship, boss) - BOSS_RANGE) / 100), 1);
  const orb = nearest(
    world.xpOrbs.filter((each) => each.pull === 0),
    SIGHT.orb,
  );
  if (orb) pull(orb, 1);
}

/** Holds its course with a slow weave, which also gives it somewhere to go when nothing else does. */
function cruise(strength: number): void {
  const speed = magnitude(ship.vx, ship.vy);
  const x = speed > 1 ? ship.vx / speed : cos(ship.angle);
  const y = speed > 1 ? ship.vy / speed : sin(ship.angle);
  const weave = 0.3 * sin(game.time * 1.7);
  urge.x += (x - y * weave) * strength;
  urge.y += (y + x * weave) * strength;
}

function avoidRocks(): void {
  const sight = SIGHT.rock + magnitude(ship.vx, ship.vy) * 0.2;
  const strength = 2.5 * Math.max(1, magnitude(urge.x, urge.y));
  for (const rock of world.terrain) {
    const near = closeness(dist(ship, rock) - rock.radius, sight);
    if (near === 0) continue;
    // Round it, on the side that it was already making for, as well as away from it.
    const side = (rock.y - ship.y) * urge.x - (rock.x - ship.x) * urge.y < 0 ? -0.6 : 0.6;
    pull(rock, -near * near * strength, side * near * near * strength);
  }
}

function avoidEnemies(): void {
  for (const enemy of world.enemies) {
    const near = closeness(dist(ship, enemy) - enemy.radius, SIGHT.enemy);
    if (near > 0) pull(enemy, -2.5 * near * near);
  }
}

function leave(forecast: Forecast): void {
  const near = closeness(
    pointToSegDist(ship, forecast, endOf(forecast)) - forecast.radius - ship.radius,
    SIGHT.forecast,
  );
  const strength = 3 * Math.min(1, near);
  if (forecast.length === 0) return pull(forecast, -strength);
  const acrossX = -sin(forecast.angle);
  const acrossY = cos(forecast.angle);
  const side =
    (ship.x - forecast.x) * acrossX + (ship.y - forecast.y) * acrossY < 0 ? -strength : strength;
  urge.x += acrossX * side;
  urge.y += acrossY * side;
}

function dodge(): void {
  if (hasExclusiveState(ship, 'starpower')) return;
  for (const { x, y, vx, vy } of world.enemyBullets) {
    const soon = { x: x + vx * FORESIGHT, y: y + vy * FORESIGHT };
    pull(soon, -3 * closeness(dist(ship, soon), SIGHT.shot));
  }
  world.forecasts.forEach(leave);
}

function worth({ type, rarity }: CardOffer): number {
  if (type === 'fusion') return Infinity;
  // An uncommon stat card is not worth a weapon level, but a rare one is.
  return type === 'weapon' ? 1.5 : RARITIES.indexOf(rarity);
}

/** Plays with a player's inputs only. It reads the run and never draws from its generator. */
export const AUTOPILOT: InputSource = {
  sample(input) {
    const crowd = world.enemies.filter((enemy) => pointInCircle(enemy, ship, SIGHT.crowd));
    const prize = nearestPrize();
    const isArriving = prize !== undefined && dist(ship, prize) < ARRIVAL;
    const canBoost = !ship.stalled && ship.heat < (ship.boosting ? HEAT.hot : HEAT.cool);
    input.boost =
      !isArriving && (hasExclusiveState(ship, 'starpower') || (canBoost && crowd.length >= CROWD));

    urge.x = urge.y = 0;
    seek(prize);
    cruise(input.boost ? 2.2 : isArriving ? 0 : 0.4);
    if (input.boost) for (const enemy of crowd) pull(enemy, 0.9 / crowd.length);
    else avoidEnemies();
    dodge();
    avoidRocks();
    setSteering(input, urge.x, urge.y);
  },

  decide() {
    if (game.revivePrompt) return sendCommand(ANSWER_REVIVE, 1);
    const worths = game.offers.map(worth);
    sendCommand(PICK_CARD, worths.indexOf(Math.max(...worths)));
  },
};
