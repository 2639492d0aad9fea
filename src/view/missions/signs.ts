// The signs that missions share.

import { type Point, TAU } from '../../engine/index.ts';
import { GOAL_COLOR } from '../../game/missions/kit.ts';
import type { Traveller } from '../../game/missions/travellers.ts';
import { makeSpot, ripple, type Spot, tail } from '../brush.ts';
import type { Easel } from '../easel.ts';
import { walk } from '../places/lanes.ts';
import { emit, figure, satellite } from '../places/look.ts';

const CHEVRON_SPACING = 70;
const LEGS_SHOWN = 2;
const FLAME_COLOR = 0x6fe0ff;

const nozzle = makeSpot();

/** Rings that close on a spot, to call the ship to it. */
export function beckon(easel: Easel, at: Spot): void {
  for (let i = 0; i < 2; i++) {
    const closing = (0.5 * easel.frame.time + i / 2) % 1;
    ripple(easel, at, at.size + 60 * (1 - closing), 0.6 * Math.sin(Math.PI * closing), 0.15);
  }
}

/** Four corners that close on a target, over any crowd or darkness. */
export function sights({ frame, sprites }: Easel, at: Spot, radius: number): void {
  const reach = radius + 3 * Math.sin(4 * frame.time);
  for (let i = 0; i < 4; i++) {
    const angle = (TAU * (i + 0.5)) / 4;
    frame.markings
      .image(sprites.bracket, at.x + Math.cos(angle) * reach, at.y + Math.sin(angle) * reach, 1.6)
      .turned(angle)
      .tint(at.color);
  }
}

/** Chevrons that run clockwise round a spot, to show a circle that should be flown. */
export function drawLap(easel: Easel, at: Spot, radius: number): void {
  const count = Math.round(radius / 12);
  for (let i = 0; i < count; i++) {
    const bearing = (TAU * i) / count + (60 * easel.frame.time) / radius;
    const lit = Math.max(0, Math.sin(2 * bearing - 3 * easel.frame.time)) ** 2;
    satellite(easel, 'bracket', at, radius, bearing, 1.9)
      .turned(bearing + TAU / 4)
      .cover(0)
      .tint(GOAL_COLOR, 0.65 + 0.7 * lit);
  }
}

function chevron(easel: Easel, at: Spot): void {
  const lit = Math.max(0, Math.sin(at.seed / 90 + 4 * easel.frame.time)) ** 2;
  figure(easel, 'bracket', at, 1.1)
    .facing(-at.vx, -at.vy)
    .cover(0)
    .tint(GOAL_COLOR, (0.22 + 0.45 * lit) * Math.min(1, at.size / 120));
}

/** Chevrons that lead to a point from another. They keep still when that other moves. */
export function guide(easel: Easel, to: Point, from: Point): void {
  walk(easel, to, from, 0, CHEVRON_SPACING, chevron, undefined);
}

/** The next stretch of a traveller's route. */
export function drawRoute(easel: Easel, traveller: Traveller): void {
  const { route, leg } = traveller;
  for (let i = leg; i < Math.min(route.length, leg + LEGS_SHOWN); i++)
    guide(easel, route[i]!, i === leg ? traveller : route[i - 1]!);
}

/** The flame of an engine that lies `back` behind a vessel's middle, and `aside` to its right. */
export function exhaust(
  easel: Easel,
  at: Spot,
  angle: number,
  back: number,
  aside: number,
  length: number,
): void {
  nozzle.x = at.x - Math.cos(angle) * back - Math.sin(angle) * aside;
  nozzle.y = at.y - Math.sin(angle) * back + Math.cos(angle) * aside;
  nozzle.color = FLAME_COLOR;
  tail(
    easel,
    nozzle,
    angle,
    length * (1 + 0.08 * Math.sin(40 * easel.frame.time + aside)),
    18,
  ).tint(FLAME_COLOR, 1.2);
  emit(easel, 'exhaust', nozzle, 7 * length)
    .aim(angle + Math.PI, 0.25)
    .scatter(4);
}
