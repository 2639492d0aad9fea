// A loop's fire. Its outer front lies on the rules' wave, so the fire's edge is the damage's edge.

import { type Point, smoothstepRange, TAU } from '../../engine/index.ts';
import { frontRadius, liveWaves, WAVE_BEARINGS, type Wave } from '../../game/combat/waves.ts';
import type { Stage } from '../stage.ts';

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
/** Its light reaches this far beyond the front. */
const LIGHT = { reach: 380, gain: 1.3 };
/** The fire has this many fronts. */
const MOST_FRONTS = 4;

interface Blaze {
  wave: Readonly<Wave>;
  /** Seconds since it caught, and since its wave stopped. */
  age: number;
  stopped: number;
}

const corners: Point[] = Array.from({ length: WAVE_BEARINGS }, () => ({ x: 0, y: 0 }));

/** The corners of a wave's front, or of the outline that it began on. The next call overwrites them. */
function trace(stage: Stage, wave: Readonly<Wave>, line: 'front' | 'outline'): readonly Point[] {
  for (let i = 0; i < WAVE_BEARINGS; i++) {
    const radius = line === 'front' ? frontRadius(wave, wave.outline[i]!) : wave.outline[i]!;
    corners[i]!.x = stage.x(wave.x) + radius * Math.cos((TAU * i) / WAVE_BEARINGS);
    corners[i]!.y = stage.y(wave.y) + radius * Math.sin((TAU * i) / WAVE_BEARINGS);
  }
  return corners;
}

function throwSparks(stage: Stage, front: readonly Point[], rate: number): void {
  for (let i = 0; i < front.length; i++) {
    const { x, y } = front[i]!;
    const next = front[(i + 1) % front.length]!;
    const length = Math.hypot(next.x - x, next.y - y);
    if (!stage.sees(x, y, length)) continue;
    stage.frame
      .burst('spark', x, y, stage.particles(rate * length * stage.dt))
      .color(SPARK)
      .trail(next.x - x, next.y - y, 0)
      .aim((TAU * (i + 0.5)) / front.length, 1.6)
      .speed(190);
  }
}

function drawFront(stage: Stage, { wave, age, stopped }: Blaze): void {
  const heat = Math.max(0, 1 - stopped / GOING_OUT);
  const front = trace(stage, wave, 'front');
  stage.fire.front(front).tint(FLAME, heat);
  throwSparks(stage, front, SPARKS * heat);

  const radius = frontRadius(wave, wave.outline[0]!);
  const glow = Math.min(1, 8 * age) * smoothstepRange(stage.fire.life, 0, stopped);
  stage.lights
    .add(stage.x(wave.x), stage.y(wave.y), radius + LIGHT.reach)
    .tint(GLOW, LIGHT.gain * glow * stage.intensity);
}

function drawInwardFront(stage: Stage, { wave, age }: Blaze): void {
  const depth = 16 + INWARD_SPEED * age;
  let widest = 0;
  for (let i = 0; i < WAVE_BEARINGS; i++) widest = Math.max(widest, wave.outline[i]!);
  if (depth < widest)
    stage.fire
      .front(trace(stage, wave, 'outline'), -depth)
      .tint(FLAME, Math.min(1.1, 4 * (1 - depth / widest)));
}

/** The loops that are burning, or are still dying down. */
export class BurningLoops {
  /** Oldest first. */
  readonly #blazes: Blaze[] = [];
  #lastId = 0;

  draw(stage: Stage): void {
    const blazes = this.#blazes;
    const waves = liveWaves();
    if (stage.isFresh || stage.isAfterGap) blazes.length = this.#lastId = 0;
    stage.fire.gain = stage.intensity;
    for (let i = blazes.length - 1; i >= 0; i--) {
      const blaze = blazes[i]!;
      blaze.age += stage.dt;
      if (!waves.includes(blaze.wave)) blaze.stopped += stage.dt;
      if (blaze.stopped > GOING_OUT + stage.fire.life) blazes.splice(i, 1);
    }
    for (let i = 0; i < waves.length; i++) {
      const wave = waves[i]!;
      if (wave.dust === 0 || wave.id <= this.#lastId) continue;
      this.#lastId = wave.id;
      if (blazes.push({ wave, age: 0, stopped: 0 }) > MOST_FRONTS) blazes.shift();
    }
    for (let i = 0; i < blazes.length; i++) drawFront(stage, blazes[i]!);
    // What is left of the fire's fronts goes to the newest.
    for (let i = Math.max(0, 2 * blazes.length - MOST_FRONTS); i < blazes.length; i++)
      drawInwardFront(stage, blazes[i]!);
  }
}
