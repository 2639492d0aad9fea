import {
  circleOverlap,
  cos,
  type Enemy,
  type Forecast,
  type Point,
  pointToSegDist,
  ship,
  showEffect,
  SIM_DT,
  sin,
  type TimedStrike,
  type Warning,
  world,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { damageShip } from '../combat/harm-ship.ts';
import { findEnemy } from '../horde/index.ts';
import { keepWhere } from '../lists.ts';

/** The shape of a forecast: a circle, or with `length` a lane from the point along `angle`. */
export type Ground = Point & Pick<Forecast, 'radius'> & Partial<Pick<Forecast, 'length' | 'angle'>>;

/** An enemy, or the id of a hazard. */
type Attacker = Enemy | string;

const kindOf = (by: Attacker): string => (typeof by === 'string' ? by : by.kind);
const ownerOf = (by: Attacker): number => (typeof by === 'string' || by.hp <= 0 ? 0 : by.eid);

function add(by: Attacker, ground: Ground, seconds: number, damage: number, owner: number): void {
  const { x, y, radius, length = 0, angle = 0 } = ground;
  world.forecasts.push({
    x,
    y,
    radius,
    length,
    angle,
    timer: seconds,
    duration: seconds,
    damage,
    owner,
    source: kindOf(by),
  });
}

/** Marks ground that is about to be attacked in some other way. The attacker's death removes the mark. */
export function mark(by: Attacker, ground: Ground, seconds: number): void {
  add(by, ground, seconds, 0, ownerOf(by));
}

/** Marks ground, and strikes it after `seconds`. The death of a living attacker calls it off. */
export function threaten(by: Attacker, ground: Ground, seconds: number): void {
  add(by, ground, seconds, rowOf(catalog.harms, kindOf(by)).damage, ownerOf(by));
}

/** Lobs a shell onto a marked circle. Once in the air, nothing stops it. */
export function lob(enemy: Enemy, { x, y, radius }: Ground, seconds: number): void {
  const { damage } = rowOf(catalog.harms, enemy.kind);
  add(enemy, { x, y, radius }, seconds, 0, 0);
  world.timedStrikes.push({
    x,
    y,
    radius,
    fromX: enemy.x,
    fromY: enemy.y,
    timer: seconds,
    duration: seconds,
    damage,
    source: enemy.kind,
  });
}

/** The far end of a lane; a circle's is its centre. */
export function endOf({ x, y, length, angle }: Forecast, out: Point = { x: 0, y: 0 }): Point {
  out.x = x + cos(angle) * length;
  out.y = y + sin(angle) * length;
  return out;
}

function ageForecast(forecast: Forecast): boolean {
  if (forecast.owner !== 0 && !findEnemy(forecast.owner)) return false;
  if ((forecast.timer -= SIM_DT) > 0) return true;
  if (forecast.damage === 0) return false;
  const { x, y, radius, source } = forecast;
  const end = endOf(forecast);
  showEffect(
    'strike',
    { x, y, vx: end.x - x, vy: end.y - y },
    radius,
    rowOf(catalog.harms, source).color,
    source,
  );
  if (pointToSegDist(ship, forecast, end) <= radius + ship.radius)
    damageShip(forecast.damage, forecast, source);
  return false;
}

function ageStrike(strike: TimedStrike): boolean {
  if ((strike.timer -= SIM_DT) > 0) return true;
  showEffect(
    'strike',
    strike,
    strike.radius,
    rowOf(catalog.harms, strike.source).color,
    strike.source,
  );
  if (circleOverlap(strike, strike.radius, ship, ship.radius))
    damageShip(strike.damage, strike, strike.source);
  return false;
}

const ageWarning = (warning: Warning): boolean => (warning.timer -= SIM_DT) > 0;

/** Counts down the forecasts, the shells in the air and the warnings, and lands what is due. */
export function updateForecasts(): void {
  keepWhere(world.forecasts, ageForecast);
  keepWhere(world.timedStrikes, ageStrike);
  keepWhere(world.warnings, ageWarning);
}
