// How a particle moves and turns.

import type { EffectEmitter } from '../../gpu/index.ts';
import { allOf, type Behavior, lastOf } from './behaviors.ts';
import { curveOf, rangeOf, sample, samplerOf, writeNumber } from './curves.ts';
import type { Ease } from './fields.ts';

type Fields = Partial<EffectEmitter>;
type Mover = Behavior<'moveSpeed' | 'moveSpeedStatic' | 'moveAcceleration'>;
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
  for (const stop of stops) stop[1] = [filter(stop[1][0]!, stop[0])];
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

function startOf({ type, config }: Mover, ease: Ease | undefined, isPulled: boolean): Fields {
  if (type === 'moveSpeedStatic') return { speed: rangeOf(config.min, config.max) };
  if (type === 'moveAcceleration') return { speed: rangeOf(config.minStart, config.maxStart) };
  // A pull gives it a direction again.
  return isPulled
    ? speedsOf(config, ease, (speed) => Math.max(speed, 0))
    : curvedSpeedOf(config, ease);
}

/** All but a path share one velocity, and each of them moves the particle by it. */
function travelOf(behaviors: Behavior[], ease: Ease | undefined): Fields {
  const path = lastOf(behaviors, 'movePath');
  if (path) return speedsOf(path.config, ease, (speed) => speed * Math.SQRT2);

  const movers = allOf(behaviors, 'moveSpeed', 'moveSpeedStatic', 'moveAcceleration');
  const leader = lastOf(movers, 'moveSpeed') ?? movers.at(-1);
  if (!leader) return {};
  const pulls = allOf(movers, 'moveAcceleration').map(({ config }) => config);
  const total = (axis: 'x' | 'y'): number => pulls.reduce((sum, { accel }) => sum + accel[axis], 0);
  const [x, y] = [total('x'), total('y')];
  const fields = startOf(leader, ease, x !== 0 || y !== 0);
  const times = movers.length;
  if (fields.speed !== undefined && times > 1)
    fields.speed = rangeOf(
      Math.min(...[fields.speed].flat()) * times,
      Math.max(...[fields.speed].flat()) * times,
    );
  if (x || y) fields.gravity = [x * times, y * times];
  // `moveSpeed` sets the speed again on every frame.
  if (leader.type === 'moveSpeed') return fields.gravity ? { ...fields, steers: true } : fields;
  const most = Math.min(...pulls.map(({ maxSpeed }) => (maxSpeed > 0 ? maxSpeed : Infinity)));
  return most < Infinity ? { ...fields, maxSpeed: most * times } : fields;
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
