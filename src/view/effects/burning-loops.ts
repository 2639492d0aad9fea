// A loop's fire. Its outer front lies on the rules' wave, so the fire's edge is the damage's edge.

import { game, type Point, smoothstepRange, TAU } from '../../engine/index.ts';
import {
  frontRadius,
  liveWaves,
  outlineRadius,
  WAVE_BEARINGS,
  type Wave,
} from '../../game/combat/waves.ts';
import type { Easel } from '../easel.ts';
import { noteFire } from './fireball.ts';

/** An amber that stays well clear of the red of threats as it cools. */
const FLAME = 0xffa030;
const GLOW = 0xffcf80;
const SPARK = 0xffe090;
/** Seconds in which a front that has stopped goes out. */
const GOING_OUT = 0.25;
/** The fire also eats into the loop, at this many units a second. */
const INWARD_SPEED = 330;
/** The sparks that each unit of the front throws in a second. */
const SPARKS = 9;
/** So many lights stand round the front, or half as many among several fires. They fade for so many seconds once it stops. */
const LIGHT = { count: 8, reach: 400, gain: 0.6, fading: 0.9 };
/** Eddies are planted `spacing` radii apart, in rings as far apart. */
const EDDY = { radius: 32, speed: 270, spacing: 3.6 };
/** The heat that is left to a fire which would flash on top of others, or of the arena's wave. */
const MUTED = 0.25;
/** What stands in for the fire on a struggling device: the width of a line, and the most of a puff. */
const PLAIN = { line: 12, puff: 130 };
/** The fire has this many fronts. */
const MOST_FRONTS = 4;

interface Blaze {
  wave: Readonly<Wave>;
  /** 1, or `MUTED`. */
  glare: number;
  /** Seconds since it caught, and since its wave stopped. */
  age: number;
  stopped: number;
  /** How far its front will have come when it next plants eddies. */
  nextEddies: number;
}

const corners: Point[] = Array.from({ length: WAVE_BEARINGS }, () => ({ x: 0, y: 0 }));

/** The corners of a wave's front, or of the outline that it began on. The next call overwrites them. */
function trace(easel: Easel, wave: Readonly<Wave>, line: 'front' | 'outline'): readonly Point[] {
  for (let i = 0; i < WAVE_BEARINGS; i++) {
    const radius = line === 'front' ? frontRadius(wave, wave.outline[i]!) : wave.outline[i]!;
    corners[i]!.x = easel.x(wave.x) + radius * Math.cos((TAU * i) / WAVE_BEARINGS);
    corners[i]!.y = easel.y(wave.y) + radius * Math.sin((TAU * i) / WAVE_BEARINGS);
  }
  return corners;
}

function throwSparks(easel: Easel, front: readonly Point[], rate: number): void {
  for (let i = 0; i < front.length; i++) {
    const { x, y } = front[i]!;
    const next = front[(i + 1) % front.length]!;
    const length = Math.hypot(next.x - x, next.y - y);
    if (!easel.sees(x, y, length)) continue;
    easel.frame
      .burst('spark', x, y, easel.particles(rate * length * easel.dt))
      .color(SPARK)
      .trail(next.x - x, next.y - y, 0)
      .aim((TAU * (i + 0.5)) / front.length, 1.6)
      .speed(420);
  }
}

/** A front as a line of light, with a puff of flame behind each stretch of it. */
function drawPlainFront(easel: Easel, front: readonly Point[], heat: number): void {
  const { world, time } = easel.frame;
  const { fireball } = easel.sprites;
  for (let i = 0; heat > 0 && i < front.length; i++) {
    const { x, y } = front[i]!;
    const next = front[(i + 1) % front.length]!;
    const length = Math.hypot(next.x - x, next.y - y);
    const midX = (x + next.x) / 2;
    const midY = (y + next.y) / 2;
    if (!easel.sees(midX, midY, length)) continue;
    const alongX = (next.x - x) / length;
    const alongY = (next.y - y) / length;
    const size = Math.min(PLAIN.puff, 2.2 * length);
    world
      .image(
        fireball,
        midX - 0.25 * size * alongY,
        midY + 0.25 * size * alongX,
        size / fireball.width,
      )
      .turned(2.4 * i + 3 * time)
      .tint(FLAME, heat)
      .cover(0);
    world
      .beam(midX, midY, length + 0.6 * PLAIN.line, PLAIN.line)
      .facing(alongX, alongY)
      .tint(FLAME, 0.7 * heat);
  }
}

/** Plants eddies just ahead of a front, each turning against the last, so that the fire rolls up in them. */
function plantEddies(easel: Easel, wave: Readonly<Wave>): void {
  let side = 1;
  for (let bearing = Math.random(); bearing < TAU; side = -side) {
    const size = EDDY.radius * (0.7 + 0.6 * Math.random());
    const radius = frontRadius(wave, outlineRadius(wave, bearing)) + size;
    const x = easel.x(wave.x) + radius * Math.cos(bearing);
    const y = easel.y(wave.y) + radius * Math.sin(bearing);
    if (easel.sees(x, y, size)) easel.fluid.vortex(x, y, size, side * EDDY.speed);
    bearing += (EDDY.spacing * size) / radius;
  }
}

function drawFront(easel: Easel, blaze: Blaze, lights: number): void {
  const { wave, glare, age, stopped } = blaze;
  const heat = glare * Math.max(0, 1 - stopped / GOING_OUT);
  const front = trace(easel, wave, 'front');
  if (easel.isStruggling) drawPlainFront(easel, front, heat);
  else easel.fire.front(front).tint(FLAME, heat);
  throwSparks(easel, front, SPARKS * heat);
  if (stopped === 0 && wave.front >= blaze.nextEddies) {
    blaze.nextEddies = wave.front + EDDY.spacing * EDDY.radius;
    plantEddies(easel, wave);
  }

  const fierceness = smoothstepRange(LIGHT.fading, 0, stopped);
  const glow = Math.min(1, 10 * age) * fierceness * glare ** 2 * easel.intensity;
  noteFire(easel, easel.x(wave.x), easel.y(wave.y), wave.reach, fierceness);
  for (let i = 0; glow > 0 && i < front.length; i += front.length / lights)
    easel.lights.add(front[i]!.x, front[i]!.y, LIGHT.reach).tint(GLOW, LIGHT.gain * glow);
}

function drawInwardFront(easel: Easel, { wave, glare, age }: Blaze): void {
  const depth = 16 + INWARD_SPEED * age;
  let widest = 0;
  for (let i = 0; i < WAVE_BEARINGS; i++) widest = Math.max(widest, wave.outline[i]!);
  if (depth < widest && !easel.isStruggling)
    easel.fire
      .front(trace(easel, wave, 'outline'), -depth)
      .tint(FLAME, glare * Math.min(1.1, 4 * (1 - depth / widest)));
}

/** The loops that are burning, or are still dying down. */
export class BurningLoops {
  /** Oldest first. */
  readonly #blazes: Blaze[] = [];
  #lastId = 0;

  draw(easel: Easel): void {
    const blazes = this.#blazes;
    const waves = liveWaves();
    if (easel.isFresh || easel.isAfterGap) blazes.length = this.#lastId = 0;
    for (let i = blazes.length - 1; i >= 0; i--) {
      const blaze = blazes[i]!;
      blaze.age += easel.dt;
      if (!waves.includes(blaze.wave)) blaze.stopped += easel.dt;
      if (blaze.stopped > GOING_OUT + easel.fire.life) blazes.splice(i, 1);
    }
    for (let i = 0; i < waves.length; i++) {
      const wave = waves[i]!;
      if (wave.dust === 0 || wave.id <= this.#lastId) continue;
      this.#lastId = wave.id;
      const glare = !game.bossArena?.wave && easel.flashes.admit('signal') ? 1 : MUTED;
      if (blazes.push({ wave, glare, age: 0, stopped: 0, nextEddies: 0 }) > MOST_FRONTS)
        blazes.shift();
    }
    const lights = blazes.length > 2 ? LIGHT.count / 2 : LIGHT.count;
    for (let i = 0; i < blazes.length; i++) drawFront(easel, blazes[i]!, lights);
    // What is left of the fire's fronts goes to the newest.
    for (let i = Math.max(0, 2 * blazes.length - MOST_FRONTS); i < blazes.length; i++)
      drawInwardFront(easel, blazes[i]!);
  }
}
