// Where a particle starts, and which way it points. The library has one angle for both the way that a
// particle sets out and the way that its image faces, and several behaviours add to it.

import type { EffectEmitter } from '../../gpu/index.ts';
import { allOf, type Behavior } from './behaviors.ts';
import { rangeOf, tidy } from './curves.ts';
import type { Point, Shape } from './fields.ts';

type Burst = Behavior<'spawnBurst'>['config'];

interface Place {
  shape?: EffectEmitter['shape'];
  middle: Point;
  /** Whether its angles count from the way out of the shape. */
  outward?: boolean;
}

interface Launch extends Place {
  /** The ranges of degrees that each particle takes an angle from, and adds up. */
  angles: [number, number][];
  fan: number;
}

function placeOf({ type, data }: Shape): Place {
  if (type === 'rect') {
    const shape = { type: 'box' as const, width: Math.abs(data.w), height: Math.abs(data.h) };
    return { shape, middle: { x: data.x + data.w / 2, y: data.y + data.h / 2 } };
  }
  if (type === 'polygonalChain') {
    const chains = data
      .filter((chain) => chain.length > 1)
      .map((chain) => chain.map(({ x, y }): [number, number] => [x, y]));
    const middle = { x: 0, y: 0 };
    return chains.length > 0 ? { shape: { type: 'polyline', chains }, middle } : { middle };
  }
  const radius = Math.max(Math.abs(data.radius), Math.abs(data.innerRadius));
  const width = tidy(Math.abs(data.radius - data.innerRadius));
  if (radius === 0) return { middle: data };
  const shape = { type: 'ring', radius, width, evenBy: 'radius' } as const;
  return { shape, middle: data, outward: data.affectRotation };
}

/** A shape moves the particle, whatever came before. Only a torus may turn it. */
function afterShape(before: Launch, shape: Shape): Launch {
  const place = placeOf(shape);
  const { data } = shape;
  const turns = 'affectRotation' in data && data.affectRotation;
  const angles = [...before.angles];
  // A way out that belonged to the last place is now just an angle.
  if (before.outward && before.shape?.type === 'arc')
    angles.push([before.shape.from, before.shape.to]);
  else if (before.outward || (turns && !place.outward)) angles.push([0, 360]);
  if (place.outward && 'radius' in data && data.radius + data.innerRadius < 0)
    angles.push([180, 180]);
  return { ...place, angles, fan: before.fan };
}

/** A burst sets the angle, whatever came before, and with a distance the place too. */
function afterBurst(before: Launch, { start, spacing, distance }: Burst): Launch {
  if (distance === 0) {
    const angles: Launch['angles'] = [spacing ? [start, start] : [0, 360]];
    return { ...before, outward: false, angles, fan: spacing };
  }
  const [radius, back] = [Math.abs(distance), distance < 0 ? 180 : 0];
  const shape: Place['shape'] = spacing
    ? { type: 'arc', radius, from: start + back, to: start + back }
    : { type: 'ring', radius };
  return { shape, middle: { x: 0, y: 0 }, outward: true, angles: [[back, back]], fan: spacing };
}

/** One range with the mean and the variance of the sum of several. */
function sumOf(ranges: [number, number][]): [middle: number, width: number] {
  const middle = ranges.reduce((sum, [from, to]) => sum + (from + to) / 2, 0);
  return [middle, Math.hypot(...ranges.map(([from, to]) => to - from))];
}

/** `veer` is the degrees by which particles travel to the side of where they point. */
export function launchOf(behaviors: Behavior[], pos: Point, veer: number): Partial<EffectEmitter> {
  let launch: Launch = { middle: { x: 0, y: 0 }, angles: [], fan: 0 };
  for (const { type, config } of allOf(behaviors, 'spawnShape', 'spawnBurst'))
    launch = type === 'spawnShape' ? afterShape(launch, config) : afterBurst(launch, config);
  const { shape, middle, outward, angles, fan } = launch;
  for (const { type, config } of allOf(behaviors, 'rotation', 'rotationStatic'))
    angles.push(
      type === 'rotation' ? [config.minStart, config.maxStart] : [config.min, config.max],
    );

  const emitter: Partial<EffectEmitter> = {};
  const [x, y] = [tidy(pos.x + middle.x), tidy(pos.y + middle.y)];
  if (shape) emitter.shape = shape;
  if (x || y) emitter.offset = [x, y];
  if (outward) emitter.outward = true;
  if (fan) emitter.fan = fan;
  // Any angle at all, plus another, is still any angle at all.
  const isAny = angles.some(([from, to]) => from !== to && (to - from) % 360 === 0);
  const [mean, width] = isAny ? [0, 360] : sumOf(angles);
  emitter.direction = rangeOf(mean + veer - width / 2, mean + veer + width / 2);
  return emitter;
}
