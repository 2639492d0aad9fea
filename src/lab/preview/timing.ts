import { emittersOf } from '../../gpu/effects/define.ts';
import type { Effect } from '../../gpu/index.ts';
import type { Piece } from '../work/work.ts';

/** Seconds from an effect's start until the last particle of its first round has died. */
export function lengthOf(effect: Effect): number {
  const ends = emittersOf(effect).map(
    ({ spec, familyLife }) =>
      spec.delay + familyLife + Math.max(0, ...spec.bursts.map(({ time }) => time)),
  );
  return Math.max(...ends);
}

/** The age at which to show an effect in a still picture, as at first it would be empty. */
export const stillAgeOf = ({ effect }: Piece): number =>
  lengthOf(effect) * (effect.emitters.some(({ rate, duration }) => rate && !duration) ? 1 : 0.2);
