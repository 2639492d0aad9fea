import fc from 'fast-check';
import { BUILT_IN_IMAGES, type Effect } from '../../src/gpu/index.ts';

export const effectOf = (...emitters): Effect => ({ version: 1, emitters });

/** A picture from rows of 0xRRGGBBAA. */
export function pixelsOf(width: number, colors: number[]) {
  const data = Uint8Array.from(colors.flatMap((color) => [24, 16, 8, 0].map((by) => color >>> by)));
  return { width, height: colors.length / width, data };
}

/** Mostly ordinary, and sometimes at a limit of the format. */
const number = (least: number, most: number, usual = most) =>
  fc.oneof(
    { weight: 4, arbitrary: fc.double({ min: Math.max(least, -usual), max: usual, noNaN: true }) },
    fc.constantFrom(least, most),
  );
const range = (value) => fc.oneof(value, fc.tuple(value, value));
const share = number(0, 1);
const curve = (value) =>
  fc.oneof(
    value,
    fc.array(value, { minLength: 1 }),
    fc.array(fc.tuple(share, value), { minLength: 1 }),
  );
const signed = number(-1e6, 1e6, 400);
const amount = number(0, 1e6, 80);
const factor = number(0, 1000, 3);
const point = fc.tuple(signed, signed);
const color = fc.integer({ min: 0, max: 0xffffff });
const shape = (type: string, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const image = fc.constantFrom(...BUILT_IN_IMAGES.slice(0, 3));

const particle = fc.record(
  {
    life: range(number(0.001, 60, 1)),
    hold: range(number(0, 0.3)),
    shape: fc.oneof(
      shape('point'),
      shape('disc', { radius: amount }),
      shape('arc', { radius: amount, width: amount, from: signed, to: signed }),
      shape('box', { width: amount, height: amount }),
      shape('polyline', { chains: fc.array(fc.array(point, { minLength: 2 }), { minLength: 1 }) }),
      shape('image', { image, step: number(4, 1000, 9) }),
    ),
    offset: point,
    space: fc.constantFrom('world', 'emitter'),
    speed: range(signed),
    speedSpread: share,
    direction: range(signed),
    outward: fc.boolean(),
    fan: signed,
    ragged: share,
    inheritVelocity: number(-10, 10),
    gravity: point,
    drag: factor,
    maxSpeed: amount,
    steers: fc.boolean(),
    speedOverLife: curve(number(-1e6, 1e6, 2)),
    curl: fc.record({ strength: signed, size: number(1, 1e6, 200), pace: number(0, 100) }),
    response: number(-1000, 1000, 2),
    collision: fc.constantFrom('none', 'bounce', 'stick', 'die'),
    bounce: share,
    friction: number(0, 10),
    facing: fc.constantFrom('fixed', 'launch', 'travel'),
    spin: range(signed),
    tumble: range(signed),
    images: fc.array(image, { maxLength: 2 }),
    radius: number(0, 30),
    size: curve(factor),
    streak: number(0, 10, 0.1),
    color: curve(color),
    alpha: curve(share),
    blend: fc.constantFrom('add', 'alpha', 'screen'),
    newest: fc.constantFrom('in front', 'behind'),
  },
  { requiredKeys: ['life'] },
);
const timing = fc.record({
  rate: number(0, 300),
  bursts: fc.array(fc.record({ time: number(0, 0.3), count: fc.nat(50) }), { maxLength: 2 }),
  perDistance: number(0, 1),
  duration: number(0.3, 2),
  loop: fc.boolean(),
  prewarm: number(0, 2),
  group: fc.integer({ min: 1, max: 4 }),
});
const trigger = fc.constantFrom({ on: 'death', count: 3 }, { on: 'path', rate: 2 });

/** Any valid effect of a parent and a child. */
export const anyEffect = fc
  .tuple(particle, timing, particle, trigger)
  .map(([root, clock, child, on]) =>
    effectOf({ ...root, ...clock, name: 'root' }, { ...child, parent: { name: 'root', ...on } }),
  );
