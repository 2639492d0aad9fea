import type { Enemy } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';

/** The health at which a boss enters a phase; 0 for one past its last. */
export function healthAtPhase(boss: Enemy, phase: number): number {
  return boss.hpMax * (rowOf(catalog.bosses, boss.kind).phases[phase]?.below ?? 0);
}

/**
 * The least health to which a boss can be brought now. It holds at the end of each phase until it has
 * begun the first attack of the next, so that no burst of damage skips one.
 */
export function healthFloor(boss: Enemy): number {
  return healthAtPhase(boss, boss.attacks === 0 ? boss.phase : boss.phase + 1);
}
