import { type Enemy, TAU } from '../../engine/index.ts';
import { emitBehind, light, type Spot } from '../brush.ts';
import type { Easel } from '../easel.ts';
import { Stamp } from '../stamp.ts';

/** A flame on a boss is no larger than on a body of this radius. */
const LARGEST_FLAME = 34;

const searchlight = new Stamp({ color: 0x9fc0ff, along: 42, across: 20 });
const chevrons = new Stamp({ color: 0xffe96a, gain: 0.8, along: 0.8, across: 0.8 });
const star = new Stamp({ color: 0xb8d4ff, gain: 1.2, along: 0.4, across: 0.4 });

/** Whether an enemy is burning, stunned, hastened or on patrol. */
export function hasStatus(enemy: Enemy): boolean {
  return enemy.burnTimer + enemy.stunTimer + enemy.hasteTimer + enemy.patrol > 0;
}

function drawSearchlight({ frame }: Easel, at: Spot, { faceX, faceY }: Enemy): void {
  searchlight.x = at.x + faceX * (at.size + 34);
  searchlight.y = at.y + faceY * (at.size + 34);
  searchlight.faceX = faceX;
  searchlight.faceY = faceY;
  searchlight.gain = 0.11 + 0.03 * Math.sin(frame.time * 3 + at.seed * TAU);
  searchlight.bolt(frame.world);
}

function drawChevrons({ frame, sprites }: Easel, at: Spot, { faceX, faceY }: Enemy): void {
  const back = at.size + 8 + 8 * ((frame.time * 3 + at.seed) % 1);
  chevrons.x = at.x - faceX * back;
  chevrons.y = at.y - faceY * back;
  chevrons.faceX = faceX;
  chevrons.faceY = faceY;
  chevrons.light(frame.world, sprites.badgeSwift);
}

function drawStars({ frame, sprites }: Easel, { x, y, size, seed }: Spot): void {
  // One for a swarmer, or a stunned crowd would be a sheet of white.
  const count = size < 14 ? 1 : 3;
  for (let i = 0; i < count; i++) {
    const angle = frame.time * 7 + TAU * (seed + i / count);
    star.x = x + Math.cos(angle) * size * 1.2;
    star.y = y - size + Math.sin(angle) * size * 0.4;
    star.light(frame.world, sprites.flare);
  }
}

function drawFlame(easel: Easel, at: Spot, { burnTimer }: Enemy): void {
  const radius = Math.min(at.size, LARGEST_FLAME);
  const flicker = Math.sin(easel.frame.time * 15 + at.seed * 40);
  emitBehind(easel, 'fire', at, 6 * radius)
    .color(0xff8a30)
    .scatter(0.7 * at.size)
    .drift(0, -60);
  at.y -= 0.8 * radius;
  light(easel, 'flame', at, radius * (2.9 + 0.3 * flicker))
    .turned(TAU / 4 + 0.15 * flicker)
    .tint(0xffb070, 0.45 * Math.min(1, 3 * burnTimer));
}

/** Each status has its own shape: a searchlight, chevrons astern, circling stars, a flame. */
export function drawStatus(easel: Easel, at: Spot, enemy: Enemy): void {
  if (enemy.patrol > 0) drawSearchlight(easel, at, enemy);
  if (enemy.hasteTimer > 0) drawChevrons(easel, at, enemy);
  if (enemy.stunTimer > 0) drawStars(easel, at);
  if (enemy.burnTimer > 0) drawFlame(easel, at, enemy);
}
