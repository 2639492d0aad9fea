import { type FeatId, FEATS, LOCKABLE } from '../../content/index.ts';
import { idsOf } from '../catalog/table.ts';
import type { Career } from './schema.ts';

/** The feat that the career has still to earn for a piece of content; undefined if it is not locked. */
export function lockOn(career: Career, id: string): FeatId | undefined {
  return idsOf(FEATS).find((feat) => FEATS[feat].reward === id && !career.feats.includes(feat));
}

/** The ids of the lockable content that a career has unlocked. */
export function unlockedBy(career: Career): string[] {
  return LOCKABLE.filter((id) => !lockOn(career, id));
}
