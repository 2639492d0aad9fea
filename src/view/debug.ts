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
import type { Stage } from './stage.ts';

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

function circle(stage: Stage, { x, y, radius }: Circle, color: number): void {
  if (stage.sees(stage.x(x), stage.y(y), radius))
    stage.frame.threats.ring(stage.x(x), stage.y(y), radius, 1.5).tint(color);
}

function circles(stage: Stage, list: readonly Circle[], color: number): void {
  for (const each of list) circle(stage, each, color);
}

/** A thin line, given by its middle. */
function segment(
  stage: Stage,
  x: number,
  y: number,
  length: number,
  angle: number,
  color: number,
): void {
  if (stage.sees(stage.x(x), stage.y(y), length / 2))
    stage.frame.threats.beam(stage.x(x), stage.y(y), length, 4).turned(angle).tint(color);
}

function laneEdges(stage: Stage, { x, y, to, radius }: Lane): void {
  const angle = Math.atan2(to.y - y, to.x - x);
  for (let side = -radius; side <= radius; side += 2 * radius)
    segment(
      stage,
      (x + to.x) / 2 - Math.sin(angle) * side,
      (y + to.y) / 2 + Math.cos(angle) * side,
      magnitude(to.x - x, to.y - y),
      angle,
      COLORS.site,
    );
}

function drawHitboxes(stage: Stage): void {
  const goal = currentGoal();
  if (goal) circle(stage, goal, COLORS.site);
  circle(stage, ship, COLORS.friend);
  for (const list of SOLIDS) circles(stage, world[list], COLORS.solid);
  for (const list of SITES) circles(stage, world[list], COLORS.site);
  for (const list of ownLists) circles(stage, list(), COLORS.site);
  circles(stage, world.playerBullets, COLORS.friend);
  circles(stage, world.enemyBullets, COLORS.foe);
  circles(stage, getVisibleEnemies(), COLORS.foe);
}

function drawLayout(stage: Stage): void {
  for (const { column, row } of world.chunks.values()) {
    segment(stage, column * CHUNK_SIZE, (row - 0.5) * CHUNK_SIZE, CHUNK_SIZE, 0, COLORS.chunk);
    segment(
      stage,
      (column - 0.5) * CHUNK_SIZE,
      row * CHUNK_SIZE,
      CHUNK_SIZE,
      Math.PI / 2,
      COLORS.chunk,
    );
  }
  for (const spoke of world.spokes) laneEdges(stage, spoke);
  circles(stage, world.hubs, COLORS.site);
  circles(stage, world.locations, COLORS.friend);
}

/** Whatever `DEBUG_FLAGS` asks for. Draw it last: a crowd's circles may fill the layer. */
export function drawDebugShapes(stage: Stage): void {
  if (DEBUG_FLAGS.layout) drawLayout(stage);
  if (DEBUG_FLAGS.hitboxes) drawHitboxes(stage);
}
