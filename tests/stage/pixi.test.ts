// What each field of a Pixi config becomes. `npm run compare:pixi` holds the same configs against the
// library's own pictures.

import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { behavior, CONFIGS, list, OWN_CASES, SAVED } from '../../bench/pixi/cases.ts';
import { anyConfig } from '../../bench/pixi/random.ts';
import { mix, sampleCurve } from '../../src/gpu/effects/values.ts';
import { defineEffect } from '../../src/gpu/index.ts';
import { EFFECTS, fromPixiEmitter, isPixiEmitter } from '../../src/stage/index.ts';
import { SEEDED } from '../engine/support.ts';

const convert = (config, options?) => fromPixiEmitter(config, options).emitters[0];
const LIFE = { lifetime: { min: 1, max: 1 }, frequency: 0.1 };
const having = (...behaviors) => ({ ...LIFE, behaviors });
/** A curve from `from` at birth to `to` at death. */
const ramp = (from, to) => [
  [0, from],
  [1, to],
];
/** A curve at five even times. */
const quarters = (curve) => sampleCurve(curve, 5, mix).map((value) => Number(value.toFixed(2)));
const BOOK = ['dart', 'tile', 'tile', 'hoop'];

describe('version 5', () => {
  it.each([
    [
      'alpha',
      {
        alpha: [
          [0, 0],
          [0.5, 1],
          [1, 0.1],
        ],
        speed: [120, 200],
        direction: [-50, -10],
        facing: 'launch',
      },
    ],
    ['alphaStatic', { alpha: 0.3, life: [0.8, 1.2], rate: 50, images: ['puff'] }],
    [
      'color',
      {
        color: [
          [0, '#ffff80'],
          [0.5, '#ff4000'],
          [1, '#2040ff'],
        ],
        alpha: 1,
      },
    ],
    ['colorStatic', { color: '#20c0ff' }],
    ['scale', { size: ramp(0.2, 2), sizeRange: [0.4, 1] }],
    ['scaleStatic', { sizeRange: [0.3, 1.5] }],
    ['negative scale', { sizeRange: 2, rotation: 180 }],
    [
      'stepped',
      {
        color: [
          [0, '#ffff80'],
          [0.5, '#ffff80'],
          [0.5, '#ff4000'],
          [1, '#ff4000'],
        ],
      },
    ],
    ['stepped pair', { alpha: ramp(1, 0) }],
    ['add', { blend: 'add' }],
    ['multiply', { blend: 'multiply' }],
    ['screen', { blend: 'screen' }],
    ['moveSpeed', { speed: [200, 400], speedOverLife: ramp(1, 0) }],
    ['moveAcceleration', { speed: [200, 260], gravity: [60, 500], facing: 'launch' }],
    ['facing travel', { facing: 'travel' }],
    ['maxSpeed', { maxSpeed: 150 }],
    ['movePath', { speed: 282.843, direction: [55, 75], rotation: -45 }],
    ['two movers', { speed: [400, 520], gravity: [120, 1000] }],
    ['speed and pull', { speed: 600, gravity: [120, 1000], steers: true }],
    ['rotation', { direction: [20, 30], spin: 100, spinAcceleration: 200 }],
    ['noRotation', { direction: [0, 40], rotation: 70 }],
    ['noRotation, spinning', { spin: [60, 70] }],
    ['spawnPoint', { offset: [80, -50] }],
    ['rect', { shape: { type: 'box', width: 140, height: 30 }, offset: [-20, 25], direction: 0 }],
    ['disc', { shape: { radius: 150, width: 150, evenBy: 'radius' }, offset: [30, 0] }],
    ['torus', { shape: { radius: 90, width: 50 }, outward: true, direction: 0 }],
    [
      'polygonalChain',
      {
        shape: {
          chains: [
            [
              [0, 0],
              [150, 0],
              [150, -60],
            ],
          ],
        },
      },
    ],
    ['chains', { shape: { chains: { length: 2 } } }],
    ['spawnBurst', { shape: { radius: 40, from: -30, to: -30 }, outward: true, fan: 25, group: 5 }],
    ['random burst', { shape: { type: 'ring', radius: 60 }, outward: true }],
    ['burst in a shape', { shape: { type: 'box' }, fan: 45, direction: 0 }],
    ['textureRandom', { images: ['dart', 'tile', 'tile'] }],
    ['textureOrdered', { images: ['dart', 'tile', 'hoop'], pick: 'in turn' }],
    ['animatedSingle', { images: [{ frames: BOOK, fps: 6, loop: true }] }],
    ['animatedRandom', { images: [{ frames: BOOK }, { fps: 8, loop: false }] }],
    ['spawnChance', { rate: 200, group: 4, chance: 0.3 }],
    ['maxParticles', { limit: 40 }],
    ['addAtBack', { newest: 'behind' }],
    ['emit: false', { rate: 50 }],
  ])('%s', (name, fields) => {
    expect(JSON.parse(JSON.stringify(convert(CONFIGS[name])))).toMatchObject(fields);
  });

  it.each([
    ['overlay', 'blend'],
    ['noRotation', 'facing'],
    ['speed from 0', 'speed'],
    ['disc', 'outward'],
    ['alpha', 'limit'],
    ['alpha', 'duration'],
  ])('%s leaves %s at its default', (name, field) => {
    expect(convert(CONFIGS[name])).not.toHaveProperty(field);
  });

  it("eases a list by the emitter's ease, and then by its own", () => {
    const [slow, half] = [[{ s: 0, cp: 0, e: 1 }], [{ s: 0, cp: 0.25, e: 0.5 }]];
    const fade = (ease?) => having(behavior('alpha', { alpha: list([0, 1], { ease }) }));
    expect(quarters(convert(fade(slow)).alpha)).toEqual([0, 0.06, 0.25, 0.56, 1]);
    expect(quarters(convert({ ...fade(slow), ease: half }).alpha)).toEqual([
      0, 0.02, 0.06, 0.14, 0.25,
    ]);
    expect(quarters(convert(CONFIGS['eased list']).size)).toEqual([2, 1.01, 0.56, 0.38, 0.2]);
  });

  it('a negative speed stands still, and one that rests at 0 never moves again', () => {
    expect(quarters(convert(CONFIGS['speed below 0']).speedOverLife)).toEqual([1, 0.5, 0, 0, 0]);
    const resting = having(behavior('moveSpeed', { speed: list([9, 0, 0, 9, 9]) }));
    expect(quarters(convert(resting).speedOverLife)).toEqual([1, 0, 0, 0, 0]);
  });

  it.each([
    [0.1, 0.3, 2],
    [0.1, 0.31, 3],
    [0.1, 1, 10],
    [0.05, 0.06, 1],
    [0.5, 0.5, 0],
    [0.0001, 0.00055, 5],
  ])('a wave every %f s for %f s makes %i', (frequency, emitterLifetime, waves) => {
    const { rate = 0, duration = 0 } = convert({ ...having(), frequency, emitterLifetime });
    expect(rate * duration).toBeCloseTo(waves, 6);
  });

  it("a zero takes the library's default", () => {
    const zeros = { frequency: 0, spawnChance: 0, particlesPerWave: 0, emitterLifetime: 0 };
    expect(convert({ ...having(), ...zeros })).toEqual(convert({ ...having(), frequency: 1 }));
    expect(convert({ ...having(), frequency: 1e-4, maxParticles: 0 }).limit).toBe(1000);
  });

  it('a curve wins over a fixed value, in either order', () => {
    const both = [
      behavior('alpha', { alpha: list([1, 0]) }),
      behavior('alphaStatic', { alpha: 0.5 }),
    ];
    for (const order of [both, both.toReversed()])
      expect(convert(having(...order)).alpha).toEqual(ramp(1, 0));
  });

  it('says what will look different', () => {
    const onWarning = vi.fn();
    for (const { config } of OWN_CASES) convert(config, { onWarning });
    expect(onWarning).not.toHaveBeenCalled();
    convert(having(behavior('blendMode', { blendMode: 'subtract' })), { onWarning });
    expect(onWarning).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('blendMode'));
  });
});

describe("the editor's format", () => {
  it.each([
    [
      'point',
      {
        alpha: ramp(1, 0.2),
        size: ramp(0.5, 1.2),
        sizeRange: [0.6, 1],
        color: ramp('#ffe080', '#4060ff'),
        speed: [154, 220],
        direction: [240, 290],
      },
    ],
    ['circle', { shape: { radius: 120, width: 120 }, offset: [20, 0], blend: 'add' }],
    ['ring', { shape: { radius: 80, width: 30 }, outward: true }],
    ['rect', { shape: { type: 'box' }, pick: 'in turn' }],
    ['chain', { shape: { type: 'polyline' } }],
    ['burst', { group: 4, fan: 40, direction: [330, 380] }],
    ['falling', { speed: [154, 220], gravity: [0, 700], maxSpeed: 300, facing: 'travel' }],
    ['lists', { speed: [150, 300], sizeRange: [0.5, 1], spin: [40, 90], spinAcceleration: -60 }],
  ])('%s', (name, fields) => {
    expect(convert(SAVED[name], { images: ['a', 'b'] })).toMatchObject(fields);
  });

  it("takes its images from the options, which never replace a config's own", () => {
    expect(convert(SAVED.point)).toMatchObject({ images: ['builtin:dot'], radius: 22 });
    expect(convert(SAVED.point, { images: 'a' }).images).toEqual(['a']);
    const images = { textures: ['a', 'b'], framerate: 'matchLife' };
    expect(convert(SAVED.point, { images }).images).toEqual([{ frames: ['a', 'b'] }]);
    expect(convert(CONFIGS.alpha, { images }).images).toEqual(['puff']);
  });
});

describe('a config that cannot be converted', () => {
  const path = (expression) =>
    having(behavior('movePath', { path: expression, speed: list([1, 2]) }));

  it.each([
    [path('sin(x)'), 'behaviors[0].config.path is a movePath expression ("sin(x)")'],
    [{ ...SAVED.point, extraData: { path: 'x*x' } }, 'extraData.path is a movePath expression'],
    [having(behavior('wobble')), 'behaviors[0] is the custom behaviour "wobble"'],
    [having(behavior('constructor')), 'the custom behaviour "constructor"'],
    [having(behavior('spawnShape', { type: 'star' })), 'behaviors[0].config.type must be'],
    [null, 'it must be Object'],
    [{ frequency: 1 }, 'lifetime is missing'],
    [{ ...LIFE, lifetime: { min: 1, max: 61 } }, 'lifetime.max must be <=60, not 61'],
    [{ ...LIFE, frequency: '0.1' }, 'frequency must be number, not "0.1"'],
    [{ ...LIFE, behaviors: {} }, 'behaviors must be Array'],
    [having(behavior('alpha', { alpha: { list: [] } })), 'config.alpha.list must not be empty'],
    [
      having(behavior('color', { color: list(['ffffff', 'red']) })),
      'color.list[1].value must be a colour',
    ],
    [
      having(behavior('textureRandom', { textures: [{}] })),
      'textures[0] must be the name of an image',
    ],
    [{ ...SAVED.point, spawnType: 'ring' }, 'spawnCircle is missing'],
    [{ ...SAVED.point, scale: { start: 1 } }, 'scale.end is missing'],
  ])('%# is refused by its field', (config, message) => {
    expect(() => fromPixiEmitter(config)).toThrow(message);
  });

  it('has none of its functions called', () => {
    const code = vi.fn();
    expect(() => fromPixiEmitter(path(code))).toThrow('movePath expression');
    expect(() => fromPixiEmitter({ ...having(), ease: code })).toThrow('ease must be Array');
    expect(code).not.toHaveBeenCalled();
  });
});

it('any sound config gives an effect that survives being saved', () => {
  const property = fc.property(anyConfig, (config) => {
    const effect = fromPixiEmitter(config);
    expect(defineEffect(JSON.parse(JSON.stringify(effect)))).toEqual(effect);
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});

it('a config with any value in any field is converted, or refused in its own terms', () => {
  const fieldsOf = (json) =>
    Object.entries(json).flatMap(([key, value]) => [
      [json, key],
      ...(value && typeof value === 'object' ? fieldsOf(value) : []),
    ]);
  const extremes = fc.constantFrom(undefined, NaN, 0, -1, 1e-9, 999, 1e6, -1e6);
  const values = fc.oneof(extremes, fc.jsonValue({ maxDepth: 1 }));
  const property = fc.property(
    fc.constantFrom(...OWN_CASES),
    fc.nat(),
    values,
    (subject, at, value) => {
      const config = JSON.parse(JSON.stringify(subject.config));
      const fields = fieldsOf(config);
      const [owner, key] = fields[at % fields.length];
      owner[key] = value;
      let outcome = 'converted';
      try {
        fromPixiEmitter(config);
      } catch (error) {
        outcome = error.message;
      }
      expect(outcome).toMatch(/^(converted|The Pixi emitter)/);
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 1000 });
});

it('`isPixiEmitter` tells both formats from effects and from other JSON', () => {
  for (const { config } of OWN_CASES) expect(isPixiEmitter(config)).toBe(true);
  expect(isPixiEmitter({ lifetime: 'broken', behaviors: 3 })).toBe(true);
  for (const other of [EFFECTS.campfire, { frames: {} }, { frequency: 440 }, [], null, 'lifetime'])
    expect(isPixiEmitter(other)).toBe(false);
});
