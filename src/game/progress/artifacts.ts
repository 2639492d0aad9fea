import { game, Sig, type SignalContext } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { loadout } from '../state.ts';

/** Gives the ship an artifact for the rest of the run, with its cooldown already over. */
export function grantArtifact(id: string): void {
  const { cooldown = 0 } = rowOf(catalog.artifacts, id);
  loadout().artifacts.push({ id, count: 0, actedAt: -cooldown - 1 });
}

function triggerArtifacts(signal: SignalContext): void {
  for (const held of loadout().artifacts) {
    const { on, when, every = 1, cooldown = 0, act } = rowOf(catalog.artifacts, held.id);
    if (on !== signal.name || game.time - held.actedAt < cooldown) continue;
    if (when?.(signal) === false || ++held.count < every) continue;
    held.count = 0;
    held.actedAt = game.time;
    act?.(signal, held.id);
  }
}

/** Subscribes whichever artifacts the ship comes to hold to their signals. */
export function listenForArtifacts(): void {
  for (const name of new Set(Object.values(catalog.artifacts).flatMap(({ on }) => on ?? [])))
    Sig.on(name, triggerArtifacts);
}
