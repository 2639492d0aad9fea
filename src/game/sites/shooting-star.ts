import {
  angle,
  approach,
  cos,
  drift,
  game,
  Juice,
  type Mover,
  pointInCircle,
  ship,
  showEffect,
  SIM_DT,
  sin,
} from '../../engine/index.ts';
import { arrivals, choices, loadout } from '../state.ts';
import { isTouching } from '../world/features.ts';

/** What the player knows as a shooting star. One that got away is followed by another in `every` seconds. */
export const GOLDEN_STAR = { every: 200, speed: 215, radius: 40, color: 0xffd25a } as const;

/** Seconds: none comes before `first` in a run, or `inSector` in a sector. Each catch adds `perCatch`. */
const STAR_WAIT = { first: 240, inSector: 40, perCatch: 780 } as const;

/** Within `within` of the ship it bolts, at `pace` times the ship's top speed, swerving by `swerve` radians. */
const FLIGHT = { within: 380, pace: 1.25, swerve: 0.7, swerveRate: 2.2, acceleration: 1400 };

/** The seconds from the start of a sector to its first shooting star. */
export function firstStarWait(): number {
  const caught = loadout().picks.filter(({ type }) => type === 'prize').length;
  return Math.max(STAR_WAIT.inSector, STAR_WAIT.first + caught * STAR_WAIT.perCatch - game.time);
}

function flee(star: Mover): void {
  const heading = angle(ship, star) + FLIGHT.swerve * sin(game.time * FLIGHT.swerveRate);
  const speed = FLIGHT.pace * ship.maxSpeed;
  star.vx = approach(star.vx, cos(heading) * speed, FLIGHT.acceleration * SIM_DT);
  star.vy = approach(star.vy, sin(heading) * speed, FLIGHT.acceleration * SIM_DT);
}

/** One step of a shooting star, which only a boost can overtake. Returns false once it is caught. */
export function flyStar(star: Mover): boolean {
  if (pointInCircle(star, ship, FLIGHT.within)) flee(star);
  drift(star, SIM_DT);
  if (!isTouching(star, GOLDEN_STAR.radius)) return true;
  choices().owedOffers.push('goldenStar');
  arrivals().starTimer = STAR_WAIT.perCatch;
  Juice.fire('comet_catch');
  showEffect('starPower', star, 3 * GOLDEN_STAR.radius, GOLDEN_STAR.color, 'goldenStar');
  return false;
}
