// What can hurt the ship. It is drawn above every effect, in the one colour of danger: forecasts
// beneath the hull, and shots above it.

import {
  clamp,
  type EnemyBullet,
  type Forecast,
  game,
  lerp,
  pointToSegDist,
  ship,
  SIM_DT,
  type TimedStrike,
  world,
} from '../engine/index.ts';
import { endOf } from '../game/threats/forecasts.ts';
import { MINE, THREAT_COLOR } from '../game/threats/shots.ts';
import type { Frame } from '../gpu/index.ts';
import type { Easel } from './easel.ts';

/** Half the length of the longest hull. */
const HULL_REACH = 36;
/** A shell rises this far up the screen, and is followed by this many beads. */
const SHELL = { peak: 190, radius: 8, beads: 4 };

/** A cover over 1 flattens the floor of the pool. */
const SHADE = { radii: 3.5, cover: 5 };

function progressOf({ timer, duration }: Forecast | TimedStrike): number {
  return clamp(1 - (timer + (1 - game._alpha) * SIM_DT) / duration, 0, 1);
}

const farEnd = { x: 0, y: 0 };

function isOverShip(forecast: Forecast): boolean {
  return pointToSegDist(ship, forecast, endOf(forecast, farEnd)) < forecast.radius + HULL_REACH;
}

function drawForecasts(easel: Easel): void {
  const { markings } = easel.frame;
  // Those round the ship share one fill's worth between them, so that it stands out from any pile.
  const overShip = world.forecasts.reduce((count, each) => count + Number(isOverShip(each)), 0);
  for (const forecast of world.forecasts) {
    const { radius, length, angle } = forecast;
    const x = easel.x(forecast.x + (Math.cos(angle) * length) / 2);
    const y = easel.y(forecast.y + (Math.sin(angle) * length) / 2);
    if (!easel.sees(x, y, radius + length / 2)) continue;
    if (length === 0) markings.zone(x, y, radius, progressOf(forecast));
    else
      markings.lane(x, y, length + 2 * radius, 2 * radius + 4, progressOf(forecast)).turned(angle);
    markings.tint(THREAT_COLOR).filled(isOverShip(forecast) ? 1 / overShip : 1);
  }
}

/** An enemy's shot. Its pool of shade lies a layer down, where it dims neither the hull nor another shot. */
export function drawShot({ markings, threats }: Frame, x: number, y: number, radius: number): void {
  markings
    .glow(x, y, SHADE.radii * radius)
    .tint(0)
    .cover(SHADE.cover);
  threats.shot(x, y, radius).tint(THREAT_COLOR);
}

function drawShell(easel: Easel, strike: TimedStrike): void {
  for (let bead = SHELL.beads; bead >= 0; bead--) {
    const t = progressOf(strike) - 0.028 * bead;
    if (t < 0) continue;
    const height = 4 * t * (1 - t);
    const x = easel.x(lerp(strike.fromX, strike.x, t));
    const y = easel.y(lerp(strike.fromY, strike.y, t)) - SHELL.peak * height;
    const radius = bead === 0 ? SHELL.radius * (0.8 + 0.5 * height) : 3.4 - 0.5 * bead;
    if (easel.sees(x, y, 3 * radius)) drawShot(easel.frame, x, y, radius);
  }
}

function drawMine(easel: Easel, mine: EnemyBullet, x: number, y: number): void {
  const { markings, threats, time } = easel.frame;
  const armed = Math.min(1, (MINE.life - mine.life) / MINE.arming);
  markings.zone(x, y, mine.radius + 10, armed).tint(THREAT_COLOR);
  threats.image(easel.sprites.enemyMine, x, y, 1.15).turned(0.8 * mine.life);
  threats.shot(x, y, 2 + armed * (3.5 + 0.6 * Math.sin(time * 6))).tint(THREAT_COLOR);
}

/** The forecasts, the shells in the air, and the enemies' shots and mines. */
export function drawThreats(easel: Easel): void {
  if (game.phase === 'won') return;
  for (const strike of world.timedStrikes) drawShell(easel, strike);
  for (const shot of world.enemyBullets) {
    const x = easel.drawnX(shot.prevX, shot.x);
    const y = easel.drawnY(shot.prevY, shot.y);
    if (!easel.sees(x, y, 3 * shot.radius)) continue;
    if (shot.isMine) drawMine(easel, shot, x, y);
    else drawShot(easel.frame, x, y, shot.radius);
  }
  drawForecasts(easel);
}
