import type { Enemy } from '../../engine/core/state/index.ts';
import { BOSSES } from '../content/bosses.ts';
import { rowOf } from '../content/table.ts';

/** The health at which a boss enters a phase; 0 for one past its last. */
export function healthAtPhase(boss: Enemy, phase: number): number {
  return boss.hpMax * (rowOf(BOSSES, boss.kind).phases[phase]?.below ?? 0);
}

/**
 * The least health to which a boss can be brought now. It holds at the end of each phase until it has
 * begun the first attack of the next, so that no burst of damage skips one.
 */
export function healthFloor(boss: Enemy): number {
  return healthAtPhase(boss, boss.attacks === 0 ? boss.phase : boss.phase + 1);
}
