import { owns } from '../../../game/career/hulls.ts';
import { rungsWon, TOP_RUNG } from '../../../game/career/ladder.ts';
import type { Career } from '../../../game/career/schema.ts';
import { lockOn } from '../../../game/career/unlocks.ts';
import { lockNote } from '../../career/feats.ts';
import { type Child, html } from '../../kit/dom.ts';
import { pips } from '../../kit/parts.ts';

/** How far a hull has climbed its ladder, or else the feat that unlocks it. */
export function standingOf(career: Career, hull: string): Child[] {
  const lock = lockOn(career, hull);
  if (lock) return [lockNote(career, lock)];
  if (!owns(career, hull)) return [];
  const won = rungsWon(career, hull);
  return [html('span', 'label', 'Ladder'), pips(won, TOP_RUNG), `${won} of ${TOP_RUNG}`];
}
