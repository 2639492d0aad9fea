// What crosses the sky: comets, shooting stars and streams of asteroids.

import {
  along,
  angle,
  cos,
  drift,
  game,
  Juice,
  type LooseBody,
  magnitude,
  makeMover,
  type Mover,
  Physics,
  type Point,
  pointInCircle,
  randInt,
  randRange,
  ship,
  showEffect,
  Sig,
  SIM_DT,
  sin,
  world,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { isRamming } from '../combat/contact.ts';
import { damageArea } from '../combat/harm-enemy.ts';
import { scaled } from '../combat/powers.ts';
import { bearingAhead, SPAWN_RADIUS } from '../director/placement.ts';
import { keepWhere } from '../lists.ts';
import { dropGems } from '../loot/salvage.ts';
import { earnXp } from '../loot/xp.ts';
import { levelCost } from '../ship/levels.ts';
import { arrivals } from '../state.ts';
import { isDue } from '../timers.ts';
import { isTouching } from '../world/features.ts';
import { isInRock } from '../world/obstacles.ts';
import { ROCK_OUTLINES } from '../world/rocks.ts';
import { firstStarWait, flyStar, GOLDEN_STAR } from './shooting-star.ts';

/** A comet is worth `share` of a level. */
export const COMET = { every: 24, speed: 300, radius: 34, share: 0.2, color: 0x8ff4ff } as const;
/** A stream of asteroids, which reach `width` to each side of its line. */
const BELT = {
  rocks: 14,
  length: 1100,
  width: 170,
  speed: 150,
  heft: { density: 1.2, damping: 0 },
};
/** A loose body this fast hurts the enemies in its way, once in every few steps. */
const TUMBLE = { speed: 110, damage: 12, knockBack: 260, everySteps: 4 };
/** A ram breaks an asteroid from this far off, before Rapier can bounce the hull from it. */
const RAM_REACH = 22;
/** A visitor passes the ship's place at between `nearest` and `furthest`, and is freed at `gone`. */
const PASS = { nearest: 120, furthest: 330, gone: 2600 };

/** The start, out of sight, and the heading of a line that passes close by the ship. */
function crossing(): Point & { heading: number } {
  const bearing = bearingAhead();
  const start = along(ship, bearing, SPAWN_RADIUS);
  const beside = randRange(PASS.nearest, PASS.furthest) * (randInt(0, 1) * 2 - 1);
  return { ...start, heading: angle(start, along(ship, bearing + Math.PI / 2, beside)) };
}

function setOut({ x, y }: Point, heading: number, speed: number): Mover {
  return { ...makeMover(x, y), vx: cos(heading) * speed, vy: sin(heading) * speed };
}

function launch(speed: number): Mover {
  const line = crossing();
  return setOut(line, line.heading, speed);
}

function launchBelt(): void {
  const line = crossing();
  for (let i = 0; i < BELT.rocks; i++) {
    const behind = along(line, line.heading, -BELT.width - (BELT.length * i) / BELT.rocks);
    const at = along(behind, line.heading + Math.PI / 2, randRange(-BELT.width, BELT.width));
    const radius = randRange(20, 38);
    if (isInRock(at, radius)) continue;
    const outline = randInt(0, ROCK_OUTLINES.length - 1);
    const rock = {
      ...setOut(at, line.heading, BELT.speed),
      radius,
      outline,
      angle: 0,
      spin: randRange(-1, 1),
    };
    Physics.addLoose(rock, ROCK_OUTLINES[outline]!, BELT.heft);
    world.belt.push(rock);
  }
}

const isNear = (thing: Point): boolean => pointInCircle(thing, ship, PASS.gone);

function flyComet(comet: Mover): boolean {
  drift(comet, SIM_DT);
  if (!isTouching(comet, COMET.radius)) return isNear(comet);
  earnXp(levelCost() * COMET.share);
  Juice.fire('comet_catch');
  showEffect('prize', comet, COMET.radius, COMET.color, 'comet');
  Sig.fire('comet_caught');
  return false;
}

function tumble(body: LooseBody): void {
  if (game._simFrame % TUMBLE.everySteps !== 0 || magnitude(body.vx, body.vy) < TUMBLE.speed)
    return;
  damageArea(body, body.radius, {
    source: 'junk',
    damage: scaled(TUMBLE.damage),
    knockBack: TUMBLE.knockBack,
  });
}

function stepAsteroid(rock: LooseBody): boolean {
  const isRammed = isRamming() && isTouching(rock, rock.radius + RAM_REACH);
  if (isRammed) {
    dropGems(rock, 1);
    Juice.fire('object_destroyed');
    showEffect('explosion', rock, 1.5 * rock.radius, 0xd6b08a, 'belt');
  } else if (isNear(rock)) return true;
  Physics.remove(rock);
  return false;
}

/** Sets the timers for a sector's first visitors. */
export function expectVisitors(): void {
  arrivals().cometTimer = COMET.every / 2;
  arrivals().starTimer = firstStarWait();
  arrivals().beltTimer = rowOf(catalog.biomes, world.biomeId).beltEvery / 2;
}

/** Sends the visitors that are due, moves them, and lets asteroids and junk batter what they meet. */
export function updateVisitors(): void {
  const dt = game.sealedArena ? 0 : SIM_DT;
  if (isDue(arrivals(), 'cometTimer', dt, COMET.every)) world.comets.push(launch(COMET.speed));
  if (isDue(arrivals(), 'starTimer', dt, GOLDEN_STAR.every))
    world.goldenStars.push(launch(GOLDEN_STAR.speed));
  if (isDue(arrivals(), 'beltTimer', dt, rowOf(catalog.biomes, world.biomeId).beltEvery))
    launchBelt();
  keepWhere(world.comets, flyComet);
  keepWhere(world.goldenStars, flyStar);
  keepWhere(world.goldenStars, isNear);
  keepWhere(world.belt, stepAsteroid);
  world.belt.forEach(tumble);
  world.junk.forEach(tumble);
}
