import { Sig, type SignalContext } from '../../engine/core/signals.ts';
import { game } from '../../engine/core/state/index.ts';
import { ARTIFACTS } from '../content/artifacts.ts';
import { rowOf } from '../content/table.ts';

/** Gives the ship an artifact for the rest of the run, with its cooldown already over. */
export function grantArtifact(id: string): void {
  const { cooldown = 0 } = rowOf(ARTIFACTS, id);
  game.artifacts.push({ id, count: 0, actedAt: -cooldown - 1 });
}

function triggerArtifacts(signal: SignalContext): void {
  for (const held of game.artifacts) {
    const { on, when, every = 1, cooldown = 0, act } = rowOf(ARTIFACTS, held.id);
    if (on !== signal.name || game.time - held.actedAt < cooldown) continue;
    if (when?.(signal) === false || ++held.count < every) continue;
    held.count = 0;
    held.actedAt = game.time;
    act(signal, held.id);
  }
}

/** Subscribes whichever artifacts the ship comes to hold to their signals. */
export function listenForArtifacts(): void {
  for (const name of new Set(Object.values(ARTIFACTS).map(({ on }) => on)))
    Sig.on(name, triggerArtifacts);
}
