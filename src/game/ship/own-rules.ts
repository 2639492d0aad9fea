// The rule of its own that each hull and each biome has.

import {
  defineState,
  MicroSfx,
  type Point,
  ship,
  showEffect,
  Sig,
  type SignalContext,
  type SignalName,
  world,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import type { BiomeDef } from '../catalog/rows.ts';
import { rowOf } from '../catalog/table.ts';

const biomeRule = defineState('biomeRule', () => ({ isInForce: true }));

/** The biome whose rule is in force; none on bare ground. */
export function rulingBiome(): BiomeDef | undefined {
  return biomeRule().isInForce ? catalog.biomes[world.biomeId] : undefined;
}

/** Lifts the biome's rule and its current for the rest of the sector. */
export function liftBiomeRule(): void {
  biomeRule().isInForce = false;
}

function answer(signal: SignalContext): void {
  const name = signal.name as SignalName;
  rowOf(catalog.hulls, ship.hullId).on[name]?.(signal);
  rulingBiome()?.on?.[name]?.(signal);
}

/** Subscribes whichever hull and biome the run has to their signals. */
export function listenForOwnRules(): void {
  const owners = [...Object.values(catalog.hulls), ...Object.values(catalog.biomes)];
  for (const name of new Set(owners.flatMap(({ on = {} }) => Object.keys(on))))
    Sig.on(name as SignalName, answer);
}

/** Shows and sounds that the hull's rule has acted at a place. */
export function showHullRule(at: Point, size: number): void {
  const { color, sound } = rowOf(catalog.hulls, ship.hullId);
  showEffect('hullRule', at, size, color, ship.hullId);
  MicroSfx.play(sound);
}
