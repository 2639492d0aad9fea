import { RARITIES } from '../engine/core/config/index.ts';
import { cos, dist, dist2, magnitude, type Point, sin } from '../engine/core/math/index.ts';
import { type CardOffer, game, ship, world } from '../engine/core/state/index.ts';
import { type InputSource, setSteering } from '../engine/input/source.ts';
import { hasExclusiveState } from '../engine/player/states.ts';
import { sendCommand } from '../engine/run/rules.ts';
import { PICK_CARD } from './cards/choice.ts';
import { ANSWER_REVIVE } from './combat/ship-death.ts';

/** It starts a ramming run only when cooler than `cool`, and lets go at `hot`, short of a stall. */
const HEAT = { cool: 25, hot: 90 };
/** How far off it reacts to each thing, in world units. */
const SIGHT = { enemy: 190, crowd: 420, shot: 150, rock: 150, orb: 600 };
/** With this many enemies in sight it would rather plough through than back off. */
const CROWD = 7;

/** The sum of this step's urges. */
const urge: Point = { x: 0, y: 0 };

/** Adds an urge of some strength toward a point; a negative one leads away. */
function pull(toward: Point, strength: number): void {
  const distance = dist(ship, toward) || 1;
  urge.x += ((toward.x - ship.x) / distance) * strength;
  urge.y += ((toward.y - ship.y) / distance) * strength;
}

/** 1 at no distance, falling to 0 at `sight`. */
function closeness(distance: number, sight: number): number {
  return Math.max(0, 1 - distance / sight);
}

function prize(): Point | undefined {
  return world.artifactBoxes[0] ?? world.weaponBoxes[0] ?? world.events[0];
}

function seekPrizes(): void {
  const goal = prize();
  if (goal) return pull(goal, Math.min(1.2, dist(ship, goal) / 90));
  let nearest: Point | undefined;
  for (const orb of world.xpOrbs) {
    if (orb.pull === 0 && (!nearest || dist2(ship, orb) < dist2(ship, nearest))) nearest = orb;
  }
  if (nearest && dist(ship, nearest) < SIGHT.orb) pull(nearest, 1);
}

/** Holds its course with a slow weave, which also gives it somewhere to go when nothing else does. */
function cruise(strength: number): void {
  const heading = ship.angle + 0.3 * sin(game.time * 1.7);
  urge.x += cos(heading) * strength;
  urge.y += sin(heading) * strength;
}

function avoidRocks(): void {
  const sight = SIGHT.rock + magnitude(ship.vx, ship.vy) * 0.2;
  const strength = 2.5 * Math.max(1, magnitude(urge.x, urge.y));
  for (const rock of world.terrain) {
    const near = closeness(dist(ship, rock) - rock.radius, sight);
    if (near === 0) continue;
    // Round it, on the side that it was already making for, as well as away from it.
    const outX = (ship.x - rock.x) / dist(ship, rock);
    const outY = (ship.y - rock.y) / dist(ship, rock);
    const side = outX * urge.y - outY * urge.x < 0 ? -0.6 : 0.6;
    urge.x += (outX - outY * side) * near * near * strength;
    urge.y += (outY + outX * side) * near * near * strength;
  }
}

function avoidHarm(): void {
  for (const enemy of world.enemies) {
    const near = closeness(dist(ship, enemy) - enemy.radius, SIGHT.enemy);
    if (near > 0) pull(enemy, -2.5 * near * near);
  }
  for (const shot of world.enemyBullets) pull(shot, -2 * closeness(dist(ship, shot), SIGHT.shot));
}

function enemiesInSight(): number {
  let count = 0;
  for (const enemy of world.enemies) if (dist2(ship, enemy) < SIGHT.crowd * SIGHT.crowd) count++;
  return count;
}

function chargeCrowd(count: number): void {
  for (const enemy of world.enemies) {
    if (dist2(ship, enemy) < SIGHT.crowd * SIGHT.crowd) pull(enemy, 0.9 / count);
  }
}

function worth(offer: CardOffer): number {
  return offer.type === 'weapon' || offer.type === 'fusion'
    ? RARITIES.length
    : RARITIES.indexOf(offer.rarity);
}

/** Plays with a player's inputs only. It reads the run and never draws from its generator. */
export const AUTOPILOT: InputSource = {
  sample(input) {
    const crowd = enemiesInSight();
    const goal = prize();
    const isCharging = goal !== undefined && dist(ship, goal) < 200;
    const canBoost = !ship.stalled && ship.heat < (ship.boosting ? HEAT.hot : HEAT.cool);
    input.boost =
      !isCharging && (hasExclusiveState(ship, 'starpower') || (canBoost && crowd >= CROWD));

    urge.x = urge.y = 0;
    seekPrizes();
    cruise(input.boost ? 2.2 : isCharging ? 0 : 0.4);
    if (input.boost) chargeCrowd(crowd);
    else avoidHarm();
    avoidRocks();
    setSteering(input, urge.x, urge.y);
  },

  decide() {
    if (game.revivePrompt) return sendCommand(ANSWER_REVIVE, 1);
    const worths = game.offers.map(worth);
    sendCommand(PICK_CARD, worths.indexOf(Math.max(...worths)));
  },
};
