// Configs that nobody chose: any mixture of the stock behaviours, in the ranges that people use.

import fc from 'fast-check';
import { behavior, list } from './cases.ts';
import type { Case } from './side.ts';

type Any<Value = object> = fc.Arbitrary<Value>;

/** In a hundred even steps. The generator of doubles would crowd them round zero. */
const between = (least: number, most: number): Any<number> =>
  fc.nat(100).map((step) => Number((least + ((most - least) * step) / 100).toPrecision(4)));
const maybe = <Value>(value: Any<Value>): Any<Value | undefined> =>
  fc.option(value, { nil: undefined, freq: 2 });
const one = (type: string, fields: Record<string, Any<unknown>>): Any =>
  fc.record(fields).map((config) => behavior(type, config));
const span = (value: Any<number>): Record<string, Any<number>> => ({ min: value, max: value });

const share = between(0.2, 1);
const angle = between(-360, 360);
const length = between(-120, 120);
const pace = between(20, 400);
const size = between(0.4, 2);
const point = fc.record({ x: length, y: length });
const color = fc.constantFrom('ffffff', '#ff8020', '40c0ff', '0xb0ff60', 'ff60e0', '#101020');
const texture = fc.constantFrom('puff', 'dart', 'tile', 'hoop');
const textures = fc.array(texture, { minLength: 1, maxLength: 4 });
const ease = fc.tuple(share, share, share).map(([a, middle, b]) => [
  { s: 0, cp: a * middle, e: middle },
  { s: middle, cp: b, e: 1 },
]);
const anim = fc.record({ textures, framerate: fc.constantFrom(-1, 3, 11), loop: fc.boolean() });
/** The library throws on a list of two equal values. */
const keys = (value: Any<number | string>): Any =>
  fc
    .tuple(
      fc.uniqueArray(value, { minLength: 2, maxLength: 4 }),
      fc.record({ isStepped: fc.boolean(), ease: maybe(ease) }),
    )
    .map(([values, more]) => list(values, more));
const shape = (type: string, data: Any<unknown>): Any =>
  one('spawnShape', { type: fc.constant(type), data });

const SLOTS: Any[][] = [
  [one('alpha', { alpha: keys(share) }), one('alphaStatic', { alpha: share })],
  [one('color', { color: keys(color) }), one('colorStatic', { color })],
  [one('scale', { scale: keys(size), minMult: maybe(share) }), one('scaleStatic', span(size))],
  [one('blendMode', { blendMode: fc.constantFrom('normal', 'add', 'screen', 'multiply') })],
  [
    one('moveSpeed', { speed: keys(pace), minMult: maybe(share) }),
    one('moveSpeedStatic', span(pace)),
    one('movePath', { speed: keys(pace), minMult: maybe(share) }),
    one('moveAcceleration', {
      accel: fc.record({ x: between(-500, 500), y: between(-500, 500) }),
      minStart: pace,
      maxStart: pace,
      rotate: fc.boolean(),
      maxSpeed: maybe(pace),
    }),
  ],
  [
    one('rotation', {
      minStart: angle,
      maxStart: angle,
      minSpeed: angle,
      maxSpeed: angle,
      accel: angle,
    }),
    one('rotationStatic', span(angle)),
  ],
  [one('noRotation', { rotation: angle }), one('spawnPoint', {})],
  [
    one('spawnBurst', { start: angle, spacing: fc.constantFrom(0, 15, 72, -40), distance: length }),
    shape('rect', fc.record({ x: length, y: length, w: length, h: length })),
    shape(
      'polygonalChain',
      fc.uniqueArray(point, { minLength: 2, maxLength: 5, selector: ({ x }) => x }),
    ),
    shape(
      'torus',
      fc.record({
        x: length,
        radius: between(0, 150),
        innerRadius: maybe(between(0, 150)),
        affectRotation: fc.boolean(),
      }),
    ),
  ],
];
const IMAGES = fc.oneof(
  one('textureSingle', { texture }),
  one('textureRandom', { textures }),
  one('textureOrdered', { textures }),
  one('animatedSingle', { anim }),
  one('animatedRandom', { anims: fc.array(anim, { minLength: 1, maxLength: 2 }) }),
);

/** Any config of version 5. */
export const anyConfig: Any = fc.record({
  lifetime: fc.record(span(between(0.3, 2))),
  frequency: between(0.01, 0.12),
  particlesPerWave: maybe(fc.integer({ min: 1, max: 8 })),
  spawnChance: maybe(share),
  emitterLifetime: maybe(between(0.3, 2)),
  maxParticles: maybe(fc.integer({ min: 10, max: 120 })),
  addAtBack: fc.boolean(),
  pos: maybe(point),
  ease: maybe(ease),
  behaviors: fc
    .tuple(IMAGES, ...SLOTS.map((slot) => fc.option(fc.oneof(...slot), { freq: 5 })))
    .map((all) => all.filter((each) => each !== null))
    .chain((all) => fc.shuffledSubarray(all, { minLength: all.length })),
});

export function randomCases(count: number, seed: number): Case[] {
  const configs = fc.sample(anyConfig, { seed, numRuns: count, unbiased: true });
  return configs.map((config, i) => ({ name: `random ${seed}.${i}`, config }));
}
