import type { RunDef } from '../../engine/core/state/index.ts';
import { diagEvent } from '../../engine/diag/index.ts';
import { startNewGame } from '../../engine/run/lifecycle.ts';
import { loadState, type Snapshot, SnapshotError } from '../../engine/run/snapshot.ts';

const CAUSES = {
  missing: 'The exact moment of this save cannot be restored',
  damaged: 'The exact moment of this save is damaged',
  'other build': 'The game has been updated since this run was saved',
};

function tryToLoad(snapshot: Snapshot | undefined): keyof typeof CAUSES | undefined {
  if (!snapshot) return 'missing';
  try {
    loadState(snapshot);
    return undefined;
  } catch (error) {
    diagEvent(`The snapshot was not loaded: ${String(error)}`);
    return error instanceof SnapshotError ? error.fault : 'damaged';
  }
}

/** Starts a saved run from its snapshot, or else from its checkpoint. Returns what that has cost the player, if anything. */
export function loadSave(runDef: RunDef, snapshot: Snapshot | undefined): string | undefined {
  const fault = tryToLoad(snapshot);
  if (!fault) return undefined;
  startNewGame(structuredClone(runDef));
  if (!runDef.carry?.midway?.sectorTime) return undefined;
  return `${CAUSES[fault]}, so you have lost your place in the sector. Your build, totals and rewards are kept.`;
}
