import { BUILD_ID } from '../core/config/index.ts';
import { validate } from '../core/misuse.ts';
import { hashState, loadParts, saveParts } from '../core/registry/index.ts';
import { game, type RunDef } from '../core/state/index.ts';
import { clearPresentation, endGame, startNewGame } from './lifecycle.ts';
import { runner } from './rules.ts';

/** A whole run at one moment. It survives `structuredClone`, and so IndexedDB, but not JSON. */
export interface Snapshot {
  /** The `BUILD_ID` of the code that saved it, which alone can load it. */
  build: string;
  runDef: RunDef;
  /** A sampled hash of the state, by which a load checks itself. */
  hash: string;
  /** The registered state, by name. Its layout belongs to the build. */
  parts: Map<string, unknown>;
}

/** A refusal of a snapshot. */
export class SnapshotError extends Error {
  override readonly name = 'SnapshotError';
  readonly fault: 'other build' | 'damaged';

  constructor(fault: SnapshotError['fault'], message: string, cause?: unknown) {
    super(message, { cause });
    this.fault = fault;
  }
}

/** Enough of each list to notice a part that is missing or cut short, at little cost to a save. */
const HASHED_ITEMS = 8;

/**
 * A copy of all the registered state, taken between two steps. That is the singletons, `Entity`,
 * `Modifiers`, `Clock`, the generator, `enemyGrid`, the terrain, the capture and every slice.
 */
export function saveState(): Snapshot {
  validate(!runner.inside, 'saveState was called from the rules. Call it between steps.');
  validate(
    runner.areListenersFixed,
    'saveState cannot keep a listener that the rules added or removed after start. Subscribe in start, and have the listener read state.',
  );
  const parts = saveParts();
  return {
    build: BUILD_ID,
    runDef: structuredClone(game.runDef),
    hash: hashState(HASHED_ITEMS),
    parts,
  };
}

/**
 * Replaces the run with a saved one, which goes on exactly as it would have. It calls the rules' `start`
 * for their listeners, and drops all else that this makes. What is not a snapshot of this build is refused
 * with the run untouched; damage that shows only in loading leaves the phase at `'menu'`.
 */
export function loadState(snapshot: Snapshot): void {
  validate(!runner.inside, 'loadState was called from the rules. Call it between steps.');
  if (!(snapshot?.parts instanceof Map) || typeof snapshot.runDef?.seed !== 'string')
    throw new SnapshotError(
      'damaged',
      'This is not a snapshot from saveState(). JSON cannot hold one.',
    );
  if (snapshot.build !== BUILD_ID)
    throw new SnapshotError(
      'other build',
      `The snapshot is from build ${snapshot.build}, and this is ${BUILD_ID}.`,
    );

  startNewGame(structuredClone(snapshot.runDef));
  try {
    loadParts(snapshot.parts);
    if (hashState(HASHED_ITEMS) !== snapshot.hash)
      throw new Error('Its state is not what was saved.');
  } catch (error) {
    endGame();
    throw new SnapshotError('damaged', 'The snapshot is damaged, or is of other rules.', error);
  }
  clearPresentation();
}
