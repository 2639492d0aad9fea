// What every contender draws, so that none can drift from the others.

import { SPARK, SPARK_COLOR, SPARK_STEP } from '../../src/app/benchmark/sparks.ts';

export const WIDTH = 1280;
export const HEIGHT = 720;

/** The spark, in the terms that a plain loop wants. */
export const PLAIN_SPARK = {
  color: SPARK_COLOR,
  rgb: [16, 8, 0].map((shift) => ((SPARK_COLOR >> shift) & 255) / 255) as [number, number, number],
  radius: SPARK.radius,
  step: SPARK_STEP,
  /** The share of its speed that it keeps over a step. */
  kept: Math.exp(-SPARK.drag * SPARK_STEP),
  leastSpeed: SPARK.speed * (1 - SPARK.speedSpread),
  speedRange: 2 * SPARK.speed * SPARK.speedSpread,
  leastLife: SPARK.life * (1 - SPARK.lifeSpread),
  lifeRange: 2 * SPARK.life * SPARK.lifeSpread,
};

/** The floats of a spark: x, y, vx, vy, age and life. */
export const SPARK_FLOATS = 6;

/** Puts a newborn spark at an offset in an array. */
export function bearSpark(sparks: Float32Array, at: number): void {
  const angle = Math.random() * 2 * Math.PI;
  const speed = PLAIN_SPARK.leastSpeed + Math.random() * PLAIN_SPARK.speedRange;
  sparks[at] = Math.random() * WIDTH;
  sparks[at + 1] = Math.random() * HEIGHT;
  sparks[at + 2] = Math.cos(angle) * speed;
  sparks[at + 3] = Math.sin(angle) * speed;
  sparks[at + 4] = 0;
  sparks[at + 5] = PLAIN_SPARK.leastLife + Math.random() * PLAIN_SPARK.lifeRange;
}

/** Sparks of every age, as in steady state. */
export function scatterSparks(count: number): Float32Array<ArrayBuffer> {
  const sparks = new Float32Array(count * SPARK_FLOATS);
  for (let at = 0; at < sparks.length; at += SPARK_FLOATS) {
    bearSpark(sparks, at);
    sparks[at + 4] = Math.random() * sparks[at + 5]!;
  }
  return sparks;
}

/** A sprite's side in pixels, and its turn in radians a frame. */
export const SPRITE = { side: 24, spin: 0.05 };

/** Where the sprite with that number stands: evenly over the view, and the same for everyone. */
export function spritePlace(number: number): { x: number; y: number } {
  return { x: ((number * 0.754877666) % 1) * WIDTH, y: ((number * 0.569840291) % 1) * HEIGHT };
}

/** Is given -1..1 each way, and returns straight RGBA in 0..255. */
type Paint = (x: number, y: number) => number[];

/** A square image, in a browser or out of one. */
export function squarePixels(side: number, paint: Paint) {
  const image = { width: side, height: side, data: new Uint8ClampedArray(4 * side * side) };
  const across = (pixel: number): number => (2 * pixel + 1) / side - 1;
  for (let i = 0; i < side * side; i++)
    image.data.set(paint(across(i % side), across(Math.floor(i / side))), 4 * i);
  return image;
}

/** The same, as the peers take it. */
export const paintSquare = (side: number, paint: Paint): ImageData =>
  new ImageData(squarePixels(side, paint).data, side);

/** The sprite: an arrowhead, shaded from tail to tip. */
export function paintSprite(): ImageData {
  return paintSquare(SPRITE.side, (x, y) => [
    130 + 120 * x,
    90,
    200,
    Math.abs(y) < (1 - x) / 2 ? 255 : 0,
  ]);
}
