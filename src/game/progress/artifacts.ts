import { game, ship, Sig, type SignalContext, type SignalName } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { glint } from '../ship/changes.ts';
import { loadout } from '../state.ts';

/** Gives the ship an artifact for the rest of the run, with its cooldown already over. */
export function grantArtifact(id: string): void {
  const { cooldown = 0 } = rowOf(catalog.artifacts, id);
  loadout().artifacts.push({ id, count: 0, actedAt: -cooldown - 1 });
}

function triggerCards(signal: SignalContext): void {
  for (const id of loadout().cards) {
    const { on, when, act } = rowOf(catalog.statCards, id);
    if (on === signal.name && when?.(signal) !== false) act?.(signal, id);
  }
}

function triggerArtifacts(signal: SignalContext): void {
  for (const held of loadout().artifacts) {
    const { on, when, every = 1, cooldown = 0, act } = rowOf(catalog.artifacts, held.id);
    if (on !== signal.name || game.time - held.actedAt < cooldown) continue;
    if (when?.(signal) === false || ++held.count < every) continue;
    held.count = 0;
    glint(held, ship);
    held.actedAt = game.time;
    act?.(signal, held.id);
  }
}

const signalsOf = (table: typeof catalog.perks): Set<SignalName> =>
  new Set(Object.values(table).flatMap(({ on }) => on ?? []));

/** Subscribes whichever artifacts and cards the ship comes to hold to their signals. */
export function listenForArtifacts(): void {
  for (const name of signalsOf(catalog.statCards)) Sig.on(name, triggerCards);
  for (const name of signalsOf(catalog.artifacts)) Sig.on(name, triggerArtifacts);
}
