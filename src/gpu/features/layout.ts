// What the optional features share with their shaders. In `package::layouts`, each number here is a
// float constant, and each layout but the first is a record with a function that reads it.

import { RECORD_ROWS } from '../frame/frame.ts';
import { layout } from '../frame/layout.ts';

/** The fields that `uniforms` gains in a feature's shaders, in at most `FEATURE_WORDS`. All are 0 while unused. */
export const FEATURE_UNIFORMS = layout({
  /** The middle of the fluid's grid, and half its size, which is 0 while no fluid flows. */
  fluidCentre: 2,
  fluidHalf: 2,
});

/** The row of the record texture that each feature's list has. There are `FEATURE_ROWS` in all. */
export const FLUID_ROW = RECORD_ROWS;
