// When particles are born, and how long they live.

import * as v from 'valibot';
import { EFFECT_LIMITS, type EffectEmitter } from '../../gpu/index.ts';
import { rangeOf } from './curves.ts';
import { number, numberOr, read } from './fields.ts';

/** The least that an effect takes as a life or a duration, in seconds. */
const SHORTEST = 0.001;
const DEFAULT_LIMIT = 1000;
/** Past this many waves, one more or less does not show. */
const COUNTED_WAVES = 10_000;

/**
 * The library takes an interval off its lifetime before each wave, and stops if none is left. So the
 * last wave that would fit is never made, unless rounding leaves a trace, as 1 - 10 × 0.1 does.
 */
function wavesIn(lifetime: number, interval: number): number {
  if (lifetime <= 0) return Infinity;
  if (lifetime / interval > COUNTED_WAVES) return Math.floor(lifetime / interval);
  let waves = 0;
  for (let left = lifetime - interval; left > 0; left -= interval) waves++;
  return waves;
}

export function timingOf(json: unknown): EffectEmitter {
  const [zero, seconds] = [numberOr(0), number(0, EFFECT_LIMITS.life)];
  const given = read(
    v.object({
      lifetime: v.object({ min: seconds, max: seconds }),
      frequency: zero,
      particlesPerWave: zero,
      spawnChance: zero,
      emitterLifetime: zero,
      maxParticles: v.nullish(v.number(), 0),
    }),
    json,
  );
  // Each of these takes its default unless it is above zero.
  const interval = given.frequency > 0 ? given.frequency : 1;
  const chance = given.spawnChance > 0 ? Math.min(given.spawnChance, 1) : 1;
  const limit = given.maxParticles > 0 ? Math.ceil(given.maxParticles) : DEFAULT_LIMIT;
  const group = Math.min(Math.max(Math.ceil(given.particlesPerWave), 1), limit);
  const { min, max } = given.lifetime;
  const longest = Math.max(min, max);
  const waves = longest > 0 ? wavesIn(given.emitterLifetime, interval) : 0;

  const life = rangeOf(Math.max(min, SHORTEST), Math.max(max, SHORTEST));
  if (waves === 0) return { life };
  const emitter: EffectEmitter = { life, rate: group / interval };
  if (waves < Infinity)
    emitter.duration = Math.max(Number((waves * interval).toPrecision(12)), SHORTEST);
  if (waves * interval < SHORTEST) emitter.rate = (waves * group) / SHORTEST;
  if (group > 1) emitter.group = group;
  if (chance < 1) emitter.chance = chance;
  // A limit that is never reached would only cost time.
  if (Math.min(waves, Math.floor(longest / interval) + 1) * group > limit) emitter.limit = limit;
  return emitter;
}
