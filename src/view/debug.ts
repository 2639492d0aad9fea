// The rules' own shapes, over the picture.

import {
  DEBUG_FLAGS,
  getVisibleEnemies,
  type Lane,
  magnitude,
  type Point,
  ship,
  world,
} from '../engine/index.ts';
import { currentGoal } from '../game/run/orders.ts';
import { ownLists } from '../game/world/features.ts';
import { CHUNK_SIZE } from '../game/world/layout.ts';
import type { Easel } from './easel.ts';

type Circle = Point & { radius: number };

const COLORS = {
  friend: 0x40ff80,
  foe: 0xffe040,
  solid: 0xffffff,
  site: 0x40c0ff,
  chunk: 0xc080ff,
};

const SOLIDS = ['terrain', 'structures', 'junk', 'belt'] as const;
const SITES = [
  'events',
  'destructibles',
  'regenStations',
  'sigils',
  'discoBalls',
  'connNodes',
  'jellyfish',
  'blossoms',
] as const;

function circle(easel: Easel, { x, y, radius }: Circle, color: number): void {
  if (easel.sees(easel.x(x), easel.y(y), radius))
    easel.frame.threats.ring(easel.x(x), easel.y(y), radius, 1.5).tint(color);
}

function circles(easel: Easel, list: readonly Circle[], color: number): void {
  for (const each of list) circle(easel, each, color);
}

/** A thin line, given by its middle. */
function segment(
  easel: Easel,
  x: number,
  y: number,
  length: number,
  angle: number,
  color: number,
): void {
  if (easel.sees(easel.x(x), easel.y(y), length / 2))
    easel.frame.threats.beam(easel.x(x), easel.y(y), length, 4).turned(angle).tint(color);
}

function laneEdges(easel: Easel, { x, y, to, radius }: Lane): void {
  const angle = Math.atan2(to.y - y, to.x - x);
  for (let side = -radius; side <= radius; side += 2 * radius)
    segment(
      easel,
      (x + to.x) / 2 - Math.sin(angle) * side,
      (y + to.y) / 2 + Math.cos(angle) * side,
      magnitude(to.x - x, to.y - y),
      angle,
      COLORS.site,
    );
}

function drawHitboxes(easel: Easel): void {
  const goal = currentGoal();
  if (goal) circle(easel, goal, COLORS.site);
  circle(easel, ship, COLORS.friend);
  for (const list of SOLIDS) circles(easel, world[list], COLORS.solid);
  for (const list of SITES) circles(easel, world[list], COLORS.site);
  for (const list of ownLists) circles(easel, list(), COLORS.site);
  circles(easel, world.playerBullets, COLORS.friend);
  circles(easel, world.enemyBullets, COLORS.foe);
  circles(easel, getVisibleEnemies(), COLORS.foe);
}

function drawLayout(easel: Easel): void {
  for (const { column, row } of world.chunks.values()) {
    segment(easel, column * CHUNK_SIZE, (row - 0.5) * CHUNK_SIZE, CHUNK_SIZE, 0, COLORS.chunk);
    segment(
      easel,
      (column - 0.5) * CHUNK_SIZE,
      row * CHUNK_SIZE,
      CHUNK_SIZE,
      Math.PI / 2,
      COLORS.chunk,
    );
  }
  for (const spoke of world.spokes) laneEdges(easel, spoke);
  circles(easel, world.hubs, COLORS.site);
  circles(easel, world.locations, COLORS.friend);
}

/** Whatever `DEBUG_FLAGS` asks for. Draw it last: a crowd's circles may fill the layer. */
export function drawDebugShapes(easel: Easel): void {
  if (DEBUG_FLAGS.layout) drawLayout(easel);
  if (DEBUG_FLAGS.hitboxes) drawHitboxes(easel);
}
