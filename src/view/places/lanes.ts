// The hubs and spokes, and the starlight that runs down some of them.

import { type Feature, type Lane, type Point, TAU, world } from '../../engine/index.ts';
import { isRiding } from '../../game/sites/beams.ts';
import { makeSpot, noise, type Spot } from '../brush.ts';
import type { Easel } from '../easel.ts';
import { Stamp } from '../stamp.ts';
import { emit, figure, type Look } from './look.ts';

const LAMP = { color: 0x86a8e8, spacing: 130, roundHub: 18, clearOfHub: 380 };
const STARLIGHT = { color: 0x58a8ff, patch: 240, speed: 260, fade: 420, push: 900 };

const step = makeSpot();
const bulb = new Stamp({ color: LAMP.color });
const kerb = new Stamp({ color: LAMP.color, gain: 0.3, along: 46, across: 2.3 });

/**
 * Visits the points in view along a line, `spacing` apart from `start` on. The spot's velocity is the
 * line's direction, its size the distance to the nearer end, and its seed the distance along.
 */
export function walk<Given>(
  easel: Easel,
  from: Point,
  to: Point,
  start: number,
  spacing: number,
  visit: (easel: Easel, at: Spot, given: Given) => void,
  given: Given,
): void {
  const x = easel.x(from.x);
  const y = easel.y(from.y);
  const dx = easel.x(to.x) - x;
  const dy = easel.y(to.y) - y;
  const length = Math.sqrt(dx * dx + dy * dy);
  const margin = spacing + 60;
  if (!easel.sees(x + dx / 2, y + dy / 2, length / 2 + margin)) return;
  for (let gone = start; gone < length; gone += spacing) {
    step.vx = dx / length;
    step.vy = dy / length;
    step.x = x + step.vx * gone;
    step.y = y + step.vy * gone;
    step.size = Math.min(gone, length - gone);
    step.seed = gone;
    if (easel.sees(step.x, step.y, margin)) visit(easel, step, given);
  }
}

/** A lamp that stands where `bulb` does. A ripple of light runs along a row of them. */
function lamp({ frame, sprites }: Easel, phase: number): void {
  const lit = Math.max(0, Math.sin(phase - 1.6 * frame.time)) ** 4;
  bulb.gain = 0.22;
  bulb.ring(frame.world, 5, 1);
  bulb.along = bulb.across = 0.3 + 0.2 * lit;
  bulb.gain = 0.5 + 0.5 * lit;
  bulb.light(frame.world, sprites.flare);
}

function lampPair(easel: Easel, { x, y, vx, vy, size, seed }: Spot, { radius }: Lane): void {
  if (size < LAMP.clearOfHub) return;
  kerb.faceX = vx;
  kerb.faceY = vy;
  for (let side = -radius; side <= radius; side += 2 * radius) {
    kerb.x = bulb.x = x - vy * side;
    kerb.y = bulb.y = y + vx * side;
    kerb.glow(easel.frame.world);
    lamp(easel, seed / 170);
  }
}

/** A clearing, with faint lamps round it. */
export const HUB: Look<Feature> = {
  color: LAMP.color,
  overhang: 20,
  draw(easel, at) {
    for (let i = 0; i < LAMP.roundHub; i++) {
      const angle = (TAU * i) / LAMP.roundHub;
      bulb.x = at.x + Math.cos(angle) * at.size;
      bulb.y = at.y + Math.sin(angle) * at.size;
      if (easel.sees(bulb.x, bulb.y, 20)) lamp(easel, 2 * angle);
    }
  },
};

const strength = (at: Spot): number => Math.min(1, at.size / STARLIGHT.fade);

function threads(easel: Easel, at: Spot, beam: Lane): void {
  const { width, height } = easel.sprites.stream;
  figure(easel, 'stream', at)
    .stretched((2 * STARLIGHT.patch) / width, (2.6 * beam.radius) / height)
    .facing(at.vx, at.vy)
    .cover(0)
    .tint(STARLIGHT.color, strength(at) * (isRiding(beam) ? 0.3 : 0.13));
}

/** A beam carries a ship either way, so its two sides stream in opposite directions. */
function current(easel: Easel, at: Spot, { radius }: Lane): void {
  const { x, y, vx, vy } = at;
  const { world: layer, forces, time } = easel.frame;
  const gain = strength(at);
  at.color = STARLIGHT.color;
  for (let side = -1; side <= 1; side += 2) {
    at.x = x - vy * side * 0.5 * radius;
    at.y = y + vx * side * 0.5 * radius;
    forces
      .add(at.x, at.y, radius)
      .push(side * vx * gain * STARLIGHT.push, side * vy * gain * STARLIGHT.push);
    emit(easel, 'ion', at, 70 * gain)
      .scatter(0.6 * radius)
      .drift(side * vx * 420, side * vy * 420);
    layer
      .glow(x - vy * side * radius, y + vx * side * radius, 3 * radius)
      .stretched(1, 0.03)
      .facing(vx, vy)
      .tint(at.color, 0.4 * gain);
    const flight = (0.9 * time + noise(at.seed, side)) % 1;
    const ahead = side * (flight - 0.5) * 420;
    const aside = side * radius * noise(at.seed, 2 * side);
    layer
      .bolt(x + vx * ahead - vy * aside, y + vy * ahead + vx * aside, 90, 5)
      .facing(side * vx, side * vy)
      .tint(at.color, 0.7 * gain * Math.sin(Math.PI * flight));
  }
}

/** The lamps along the spokes, and the starlight beams. */
export function drawLanes(easel: Easel): void {
  for (const spoke of world.spokes) walk(easel, spoke, spoke.to, 0, LAMP.spacing, lampPair, spoke);
  const slide = (easel.frame.time * STARLIGHT.speed) % STARLIGHT.patch;
  for (const beam of world.starlightBeams) {
    walk(easel, beam, beam.to, slide, STARLIGHT.patch, threads, beam);
    walk(easel, beam.to, beam, slide, STARLIGHT.patch, threads, beam);
    walk(easel, beam, beam.to, 0, 1.4 * beam.radius, current, beam);
  }
}
