// What a run measures of itself, for the feats. No rule reads it.

import { defineState, Sig, type SignalContext } from '../../engine/index.ts';
import type { GaugeDef } from '../catalog/feat.ts';
import { catalog } from '../catalog/index.ts';

/** By gauge: the most that it has read, and where a count that can start over now stands. */
export const tally = defineState('tally', () => ({
  best: {} as Record<string, number>,
  chains: {} as Record<string, number>,
}));

const NO_SIGNAL: SignalContext = { name: '', uid1: 0, uid2: 0, num1: 0, num2: 0, str1: '' };

function read(id: string, { reads, adds, restarts }: GaugeDef, signal: SignalContext): void {
  const { best, chains } = tally();
  const most = best[id] ?? 0;
  const before = restarts ? (chains[id] ?? 0) : most;
  const value = reads ? reads(signal) : before + adds!(signal);
  if (restarts) chains[id] = value;
  if (value > most) best[id] = value;
}

function hear(signal: SignalContext): void {
  for (const gauge of catalog.gauges) if (gauge.on === signal.name) read(gauge.id, gauge, signal);
}

/** Subscribes the gauges to their signals. */
export function listenForGauges(): void {
  for (const name of new Set(catalog.gauges.flatMap(({ on }) => on ?? []))) Sig.on(name, hear);
}

/** Reads the gauges that have no signal, and ends the counts that are broken. */
export function updateGauges(): void {
  for (const gauge of catalog.gauges) {
    if (gauge.restarts?.()) tally().chains[gauge.id] = 0;
    else if (!gauge.on) read(gauge.id, gauge, NO_SIGNAL);
  }
}
