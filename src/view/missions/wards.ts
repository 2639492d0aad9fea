// The looks of what the ship must guard, and of the raiders that go for it.

import { getVisibleEnemies } from '../../engine/core/frame-cache.ts';
import { type Point, TAU } from '../../engine/core/math/index.ts';
import {
  type Enemy,
  type MissionDetails,
  type Traveller,
  type Ward,
  world,
} from '../../engine/core/state/index.ts';
import { FREIGHTER, isEscorted } from '../../game/missions/convoy.ts';
import { ALARM } from '../../game/missions/infiltrate.ts';
import { GOAL_COLOR } from '../../game/missions/kit.ts';
import { WARD_HIT_FLASH } from '../../game/missions/raids.ts';
import { halo, ripple, shed, type Spot, tail } from '../brush.ts';
import {
  dashes,
  drawOne,
  emit,
  field,
  figure,
  type Look,
  meter,
  posts,
  satellite,
} from '../places/look.ts';
import type { Stage } from '../stage.ts';
import { drawRoute, exhaust } from './signs.ts';

/** Below this share of its health, a ward burns. */
const BURNING = 0.6;
/** The ward's gauge lies this far outside its radius. */
const CLEARANCE = 38;

/** A ward's health as a gauge on a shield that lights when it is hit, and the fires of a failing one. */
function drawHealth(stage: Stage, at: Spot, { health, hitTimer }: Ward): void {
  const hit = hitTimer / WARD_HIT_FLASH;
  if (health < BURNING / 2) at.color = ALARM.color;
  field(stage, 'dome', at, at.size + CLEARANCE, 0.3 + 0.7 * hit);
  meter(stage, at, at.size + CLEARANCE, health, 4);
  if (health >= BURNING) return;
  at.color = ALARM.color;
  emit(stage, 'fire', at, 3000 * (BURNING - health))
    .scatter(at.size)
    .speed(90);
  for (let i = 0; i < 8 * (BURNING - health); i++)
    satellite(
      stage,
      'fireball',
      at,
      0.5 * at.size,
      2.4 * i,
      0.4 + 0.05 * Math.sin(11 * stage.frame.time + i),
    )
      .turned(2 * stage.frame.time + i)
      .cover(0)
      .tint(0xff8c28, 1.5);
}

/** The station that must hold out. */
export const STATION: Look<Point & Ward> = {
  color: GOAL_COLOR,
  overhang: 110,
  draw(stage, at, station) {
    halo(stage, at, 2.3 * at.size, 0.25);
    figure(stage, 'station', at)
      .turned(0.1 * stage.frame.time)
      .flash((0.25 * station.hitTimer) / WARD_HIT_FLASH);
    drawHealth(stage, at, station);
  },
};

const FREIGHTER_LOOK: Look<Traveller & Ward> = {
  color: GOAL_COLOR,
  overhang: FREIGHTER.escort,
  draw(stage, at, freighter) {
    const { world: layer, forces, time } = stage.frame;
    const isMoving = isEscorted(freighter);
    dashes(stage, layer, at, FREIGHTER.escort, 0.02 * time, isMoving ? 0.22 : 0.7);
    halo(stage, at, 2.6 * at.size, 0.2);
    if (isMoving) forces.add(at.x, at.y, 2 * at.size).outward(500);
    for (let side = -19.5; side <= 19.5; side += 19.5)
      exhaust(stage, at, freighter.angle, 78, side, isMoving ? 95 : 20);
    figure(stage, 'freighter', at)
      .turned(freighter.angle)
      .flash((0.25 * freighter.hitTimer) / WARD_HIT_FLASH);
    drawHealth(stage, at, freighter);
  },
};

const DOCK: Look<Point> = {
  color: GOAL_COLOR,
  radius: 120,
  overhang: 60,
  draw(stage, at) {
    ripple(stage, at, at.size, 0.7);
    posts(stage, 'post', at, 4, TAU / 8);
    figure(stage, 'pad', at, 1.15).tint(0xffffff, 0.8);
  },
};

/** The freighter, its route to its dock, and the range within which the ship must keep. */
export function drawConvoy(stage: Stage, { freighter }: MissionDetails['convoy']): void {
  drawRoute(stage, freighter);
  drawOne(stage, freighter.route.at(-1)!, DOCK);
  drawOne(stage, freighter, FREIGHTER_LOOK);
}

const RAIDER: Look<Enemy> = {
  color: ALARM.color,
  overhang: 70,
  draw(stage, at, { faceX, faceY }) {
    const { world: layer, time } = stage.frame;
    layer
      .ring(at.x, at.y, at.size + 9, 2, 0.6)
      .facing(faceX, faceY)
      .tint(at.color, 1.1 + 0.3 * Math.sin(6 * time));
    at.x -= faceX * at.size;
    at.y -= faceY * at.size;
    tail(stage, at, Math.atan2(faceY, faceX), 64, 15).tint(at.color, 1);
    shed(stage, 'fire', at, 140).speed(20);
    figure(stage, 'raid', at, 1.1).tint(at.color, 1.2);
  },
};

/** Over each raider, the burning bomb that it carries. */
export function drawRaiders(stage: Stage): void {
  for (const { id, isRaid } of world.patrols) {
    if (!isRaid) continue;
    for (const enemy of getVisibleEnemies()) if (enemy.patrol === id) drawOne(stage, enemy, RAIDER);
  }
}
