// How a particle moves and turns.

import type { EffectEmitter } from '../../gpu/index.ts';
import { allOf, type Behavior, lastOf } from './behaviors.ts';
import { curveOf, rangeOf, sample, samplerOf, tidy, writeNumber } from './curves.ts';
import type { Ease } from './fields.ts';

type Fields = Partial<EffectEmitter>;
type Speeds = Behavior<'moveSpeed'>['config'];

/** A path with no expression is the line y = x, which lies this many degrees to the side. */
const PATH_VEER = 45;

/** `filter` sees each speed in order of time, and says what the particle really moves at. */
function speedsOf(
  { speed, minMult }: Speeds,
  ease: Ease | undefined,
  filter: (speed: number, time: number) => number,
): Fields {
  const stops = sample(samplerOf(speed, ease), speed);
  for (const [time, value] of stops) value[0] = filter(value[0]!, time);
  const peak = Math.max(...stops.map(([, value]) => Math.abs(value[0]!)));
  if (peak === 0) return {};
  const speedOverLife = curveOf(stops, ([value]) => writeNumber([value! / peak]));
  return { speed: rangeOf(peak * minMult, peak), ...(speedOverLife !== 1 && { speedOverLife }) };
}

/**
 * `moveSpeed` keeps its direction in its velocity. A speed of exactly 0 loses it for good, and a negative
 * one turns it round on every frame, so that the particle trembles where it is.
 */
function curvedSpeedOf(config: Speeds, ease: Ease | undefined): Fields {
  let isLost = config.speed.list[0]!.value[0] === 0;
  let stillSince = Infinity;
  return speedsOf(config, ease, (speed, time) => {
    stillSince = speed === 0 ? Math.min(stillSince, time) : Infinity;
    isLost ||= time - stillSince > 0.001;
    return isLost ? 0 : Math.max(speed, 0);
  });
}

function travelOf(behaviors: Behavior[], ease: Ease | undefined): Fields {
  const path = lastOf(behaviors, 'movePath');
  if (path) return speedsOf(path.config, ease, (speed) => speed * Math.SQRT2);

  const movers = allOf(behaviors, 'moveSpeed', 'moveSpeedStatic', 'moveAcceleration');
  const last = lastOf(movers, 'moveSpeed') ?? movers.at(-1);
  if (!last) return {};
  let fields: Fields;
  if (last.type === 'moveSpeed') fields = curvedSpeedOf(last.config, ease);
  else if (last.type === 'moveSpeedStatic')
    fields = { speed: rangeOf(last.config.min, last.config.max) };
  else fields = { speed: rangeOf(last.config.minStart, last.config.maxStart) };

  for (const { config } of allOf(movers, 'moveAcceleration')) {
    const [x, y] = fields.gravity ?? [0, 0];
    fields.gravity = [x + config.accel.x, y + config.accel.y];
    if (config.maxSpeed > 0)
      fields.maxSpeed = Math.min(config.maxSpeed, fields.maxSpeed ?? Infinity);
  }
  // They all share one velocity, and each of them moves the particle by it.
  if (movers.length > 1) {
    const curve = (fields.speedOverLife ?? 1) as number | [number, number][];
    fields.speedOverLife = Array.isArray(curve)
      ? curve.map(([time, value]): [number, number] => [time, tidy(value * movers.length)])
      : curve * movers.length;
  }
  return fields;
}

function turningOf(behaviors: Behavior[], veer: number): Fields {
  if (allOf(behaviors, 'moveAcceleration').some(({ config }) => config.rotate))
    return { facing: 'travel' };
  const fixed = lastOf(behaviors, 'noRotation');
  const fields: Fields = fixed ? {} : { facing: 'launch' };
  const rotation = fixed ? fixed.config.rotation : -veer;
  if (rotation) fields.rotation = rotation;

  // These share one spin too.
  const spinners = allOf(behaviors, 'rotation').map(({ config }) => config);
  const { minSpeed = 0, maxSpeed = 0 } = spinners.at(-1) ?? {};
  const gain = spinners.reduce((sum, { accel }) => sum + accel, 0);
  const times = spinners.length;
  if (minSpeed || maxSpeed) fields.spin = rangeOf(minSpeed * times, maxSpeed * times);
  if (gain) fields.spinAcceleration = gain * times;
  return fields;
}

/** The degrees by which particles travel to the side of where they point. */
export function veerOf(behaviors: Behavior[]): number {
  return lastOf(behaviors, 'movePath') ? PATH_VEER : 0;
}

export function motionOf(behaviors: Behavior[], ease: Ease | undefined): Fields {
  return { ...travelOf(behaviors, ease), ...turningOf(behaviors, veerOf(behaviors)) };
}
