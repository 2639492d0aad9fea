import {
  defineState,
  game,
  type RunDef,
  ship,
  Sig,
  type SignalContext,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { idsOf, rowOf } from '../catalog/table.ts';
import type { TwistDef } from '../catalog/twist.ts';
import { terms, voyage } from '../state.ts';

/** The run's twists that answer signals, and the sector's time at which each last did. */
const answering = defineState('twists', () => [] as { id: string; actedAt: number }[]);

/** The ids of a run's twists: its rung and all below it, then its mutators. */
export function twistsOf({ rung = 1, mutators = [] }: Omit<RunDef, 'seed'>): string[] {
  return [...catalog.ladder.slice(0, rung), ...mutators];
}

/** The factor that a run's twists put on its score. */
export function scoreFactorOf(runDef: Omit<RunDef, 'seed'>): number {
  return twistsOf(runDef).reduce(
    (factor, id) => factor * (rowOf(catalog.twists, id).terms?.score ?? 1),
    1,
  );
}

function scale<Key extends string>(
  numbers: Record<NoInfer<Key>, number>,
  factors: Partial<Record<Key, number>> = {},
): void {
  for (const key of idsOf(factors as Record<Key, number>)) numbers[key] *= factors[key]!;
}

function answer(signal: SignalContext): void {
  const now = voyage().sectorTime;
  for (const held of answering()) {
    const { on, when, cooldown = 0, act }: TwistDef = catalog.twists[held.id]!;
    if (on !== signal.name || now - held.actedAt < cooldown || when?.(signal) === false) continue;
    held.actedAt = now;
    act?.(signal);
  }
}

/** Puts the run's twists into force. Call it on a fresh hull, before anything has modified it. */
export function applyTwists(): void {
  const signals = new Set<NonNullable<TwistDef['on']>>();
  for (const id of twistsOf(game.runDef)) {
    const twist = rowOf(catalog.twists, id);
    scale(terms(), twist.terms);
    scale(ship, twist.hull);
    twist.start?.();
    if (!twist.on) continue;
    signals.add(twist.on);
    answering().push({ id, actedAt: game.runDef.carry?.midway?.sectorTime ?? 0 });
  }
  for (const name of signals) Sig.on(name, answer);
}
