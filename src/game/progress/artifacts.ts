import { Sig } from '../../engine/core/signals.ts';
import { game, type HeldArtifact } from '../../engine/core/state/index.ts';
import { ARTIFACTS } from '../content/artifacts.ts';
import { rowOf } from '../content/table.ts';

/** Gives the ship an artifact, and hangs its rule on its signal for the rest of the run. */
export function grantArtifact(id: string): void {
  const { on, when, every = 1, cooldown = 0, act } = rowOf(ARTIFACTS, id);
  // It comes with its cooldown already over.
  const held: HeldArtifact = { id, count: 0, actedAt: -cooldown - 1 };
  game.artifacts.push(held);
  Sig.on(on, (signal) => {
    if (game.time - held.actedAt < cooldown || when?.(signal) === false || ++held.count < every)
      return;
    held.count = 0;
    held.actedAt = game.time;
    act(signal, id);
  });
}
