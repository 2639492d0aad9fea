// The dust: what the seed lays in each cell, less what has been burnt and has not grown back.

import { defineState, game, SIM_DT, smoothstepRange, world } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import type { DustDef } from '../catalog/rows.ts';
import { rowOf } from '../catalog/table.ts';
import { noiseAt } from './noise.ts';

/** The side of a cell. The one in column 0 and row 0 has its top left corner at the origin. */
export const DUST_CELL = 64;

/** The dust of a cell that is far from any filament. */
const THIN = 0.04;
/** The steps between two stages of regrowth. */
const REGROW_STEPS = 15;

const field = defineState('dust', () => ({
  /** How burnt each burnt cell still is, 0..1, by its key. */
  burnt: new Map<number, number>(),
  /** The dust that has been spilt in each cell and has not yet faded, 0..1, by its key. */
  spilt: new Map<number, number>(),
  changes: 0,
}));

/** Cells share a key only if they are two million units apart. */
const keyOf = (column: number, row: number): number => ((column & 0x7fff) << 15) | (row & 0x7fff);

/** The column of an x, or the row of a y. */
export const dustIndex = (coordinate: number): number => Math.floor(coordinate / DUST_CELL);

/** How the dust of the present biome behaves. */
const biomeDust = (): DustDef => rowOf(catalog.biomes, world.biomeId).dust;

/** A smooth height over all space, in about -1..1. The filaments follow the lines where it is zero. */
export function filamentHeight(x: number, y: number): number {
  const { spacing } = biomeDust();
  // The second pattern is turned, so that the lattice of neither shows.
  const u = (0.8 * x + 0.6 * y) / spacing;
  const v = (0.8 * y - 0.6 * x) / spacing;
  return 0.75 * noiseAt(x / spacing + 0.5, y / spacing + 0.5, 0) + 0.35 * noiseAt(2 * u, 2 * v, 1);
}

/** The dust that the seed lays at a point, 0..1, whether or not it has been burnt. */
export function seededDustAt(x: number, y: number): number {
  const { width } = biomeDust();
  const off = Math.abs(filamentHeight(x, y));
  return 1 - (1 - THIN) * smoothstepRange(0.5 * width, 1.5 * width, off);
}

/** How burnt a cell is: 1 just after a fire, and 0 once its dust has grown back. */
export function burntIn(column: number, row: number): number {
  return field().burnt.get(keyOf(column, row)) ?? 0;
}

/** The dust now in a cell where the seed laid `seeded`, 0..1. */
export function dustOver(seeded: number, column: number, row: number): number {
  const burnt = burntIn(column, row);
  // Slow at first, so that it does not pay to stay by the ashes.
  const grown = (1 - burnt) * (1 - burnt);
  return Math.max(seeded * grown, field().spilt.get(keyOf(column, row)) ?? 0);
}

/** The dust in a cell now, 0..1. */
export function dustIn(column: number, row: number): number {
  return dustOver(seededDustAt((column + 0.5) * DUST_CELL, (row + 0.5) * DUST_CELL), column, row);
}

/** The dust now in the cell that holds a point, 0..1. */
export function dustAt(x: number, y: number): number {
  return dustIn(dustIndex(x), dustIndex(y));
}

/** A number that changes whenever any cell does, and with the sector: a copy is good until then. */
export function dustVersion(): number {
  return world.seed * 0x10_0000 + field().changes;
}

/** Burns all the dust in a cell. */
export function burnCell(column: number, row: number): void {
  field().burnt.set(keyOf(column, row), 1);
  field().spilt.delete(keyOf(column, row));
  field().changes++;
}

/** Fills a cell with dust, which fades as slowly as burnt dust grows back. */
export function fillCell(column: number, row: number): void {
  field().burnt.delete(keyOf(column, row));
  field().spilt.set(keyOf(column, row), 1);
  field().changes++;
}

function fadeCell(level: number, key: number, cells: Map<number, number>): void {
  const left = level - (REGROW_STEPS * SIM_DT) / biomeDust().regrowSeconds;
  if (left > 0) cells.set(key, left);
  else cells.delete(key);
}

/** Lets burnt dust grow back, and spilt dust fade. */
export function regrowDust(): void {
  const { burnt, spilt } = field();
  if (game._simFrame % REGROW_STEPS !== 0 || burnt.size + spilt.size === 0) return;
  burnt.forEach(fadeCell);
  spilt.forEach(fadeCell);
  field().changes++;
}
