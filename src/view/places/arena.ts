import { BOSSES, type BossId } from '../../content/index.ts';
import { type Arena, game, magnitude, TAU } from '../../engine/index.ts';
import { ARENA_HEART } from '../../game/bosses/arena.ts';
import { GOAL_COLOR } from '../../game/missions/kit.ts';
import { currentSector } from '../../game/sector/pressure.ts';
import { halo, light, line, makeSpot, noise, type Spot } from '../brush.ts';
import type { Easel } from '../easel.ts';
import { dashes, emit, field, figure, type Look, meter, satellite, shade } from './look.ts';

const OBELISKS = 24;
const CHEVRON_PAIRS = 12;
const WALL = { panels: 96, depth: 84, glowsWithin: 300 };
const WAVE = { color: 0xcfe4ff, spacing: 110 };

const part = makeSpot();

/** Puts `part` on a circle round a spot, with its velocity along the tangent. */
function placePart(at: Spot, radius: number, angle: number): void {
  part.x = at.x + Math.cos(angle) * radius;
  part.y = at.y + Math.sin(angle) * radius;
  part.vx = -Math.sin(angle);
  part.vy = Math.cos(angle);
}

/** A force field that stands just outside the line which holds the ship, and brightens as it nears. */
function drawWall(easel: Easel, at: Spot): void {
  const { pose, frame } = easel;
  const length = (TAU * at.size) / WALL.panels;
  part.color = at.color;
  for (let i = 0; i < WALL.panels; i++) {
    const angle = (TAU * i) / WALL.panels;
    placePart(at, at.size + 6, angle);
    if (!easel.sees(part.x, part.y, 2 * WALL.depth)) continue;
    const near = Math.max(0, 1 - magnitude(part.x - pose.x, part.y - pose.y) / WALL.glowsWithin);
    const shimmer = 0.1 * Math.sin(5 * angle - 2 * frame.time);
    halo(easel, part, 1.2 * length, 0.12 + 0.2 * near);
    line(
      easel,
      part.x - (part.vx * length) / 2,
      part.y - (part.vy * length) / 2,
      part.vx * length,
      part.vy * length,
      12,
    ).tint(at.color, 0.9 + near);
    emit(easel, 'ion', part, 60)
      .scatter(length / 2)
      .drift(90 * part.vx, 90 * part.vy);
    if (i % 2 === 1) continue;
    placePart(at, at.size + WALL.depth / 2, angle);
    field(easel, 'mesh', part, WALL.depth, 0.4 + shimmer + 0.7 * near).turned(angle);
    frame.forces.add(part.x, part.y, WALL.depth * 1.5).push(420 * part.vx, 420 * part.vy);
  }
}

/** The share `lit` of them burn, clockwise from the top. */
function drawObelisks(easel: Easel, at: Spot, lit: number): void {
  part.color = at.color;
  for (let i = 0; i < OBELISKS; i++) {
    const angle = TAU * (i / OBELISKS - 0.25);
    placePart(at, at.size + 20, angle);
    if (!easel.sees(part.x, part.y, 110)) continue;
    const isLit = i < lit * OBELISKS;
    if (isLit) halo(easel, part, 110, 0.3);
    figure(easel, 'obelisk', part, 1.25)
      .turned(angle + Math.PI)
      .tint(0xffffff, isLit ? 1.1 : 0.75);
    if (isLit) light(easel, 'flare', part, 56).tint(at.color, 1.4);
  }
}

/** The boss's ghost in a circle of writing. Once awake, chevrons lead into it. */
function drawHeart(easel: Easel, at: Spot, woken: number): void {
  const { world, forces, time } = easel.frame;
  if (!easel.sees(at.x, at.y, 2 * ARENA_HEART)) return;
  shade(easel, at, 1.9 * ARENA_HEART);
  field(easel, 'dome', at, ARENA_HEART, 0.1 + 0.2 * woken);
  field(easel, 'runes', at, 0.72 * ARENA_HEART, 0.2 + 0.4 * woken).turned(0.06 * time);
  halo(easel, at, ARENA_HEART, 0.08 + 0.12 * woken);
  figure(easel, game.activeBossId as BossId, at, 0.9)
    .turned(-TAU / 4)
    .cover(0)
    .tint(at.color, (0.25 + 0.45 * woken) * (1 + 0.15 * Math.sin(2 * time)));
  if (woken < 1) return meter(easel, at, ARENA_HEART, woken);
  forces
    .add(at.x, at.y, 2 * ARENA_HEART)
    .hollow(0.5)
    .outward(-260);
  emit(easel, 'infall', at, 900).scatter(1.5 * ARENA_HEART);
  world.ring(at.x, at.y, ARENA_HEART, 3, 1, 30).tint(GOAL_COLOR, 1.1);
  for (let i = 0; i < 2 * CHEVRON_PAIRS; i++) {
    const flight = (0.5 * time + (i % 2) / 2) % 1;
    const angle = (TAU * Math.floor(i / 2)) / CHEVRON_PAIRS;
    satellite(easel, 'bracket', at, ARENA_HEART + 150 * (1 - flight), angle, 1.8)
      .turned(angle + Math.PI)
      .cover(0)
      .tint(GOAL_COLOR, Math.sin(Math.PI * flight));
  }
}

/** The front that wipes out the swarm. */
function drawWave(easel: Easel, at: Spot, { radius, reach }: NonNullable<Arena['wave']>): void {
  const { world, forces } = easel.frame;
  const gain = Math.min(1, 0.25 + (reach - radius) / 200);
  const count = Math.ceil((TAU * radius) / WAVE.spacing);
  world.ring(at.x, at.y, radius, 5, 1, 90).tint(at.color, 0.9 * gain);
  part.color = WAVE.color;
  for (let i = 0; i < count; i++) {
    const angle = (TAU * i) / count;
    placePart(at, radius, angle);
    if (!easel.sees(part.x, part.y, WAVE.spacing)) continue;
    forces.add(part.x, part.y, WAVE.spacing).push(2200 * part.vy, -2200 * part.vx);
    emit(easel, 'spark', part, 500)
      .scatter(WAVE.spacing / 2)
      .aim(angle, 0.5)
      .speed(620);
    satellite(easel, 'stream', at, radius - 50, angle, 2 + noise(i))
      .cover(0)
      .tint(at.color, 0.14 * gain);
  }
}

/** A boss's arena: asleep, awake or sealed in the boss's colour, and pale once it has fallen. */
export const ARENA: Look<Arena> = {
  color: WAVE.color,
  overhang: Infinity,
  draw(easel, at, { wakeTimer, wave }) {
    const woken = game.bossLevelCleared ? 0 : 1 - wakeTimer / currentSector().boss!.wakesAfter;
    if (!game.bossLevelCleared) at.color = BOSSES[game.activeBossId as BossId].color;
    if (game.sealedArena) drawWall(easel, at);
    else if (!game.bossLevelCleared) {
      dashes(easel, easel.frame.world, at, at.size, 0.02 * easel.frame.time, 0.15 + 0.35 * woken);
      drawHeart(easel, at, woken);
    }
    drawObelisks(easel, at, woken);
    if (wave) drawWave(easel, at, wave);
  },
};
