// What the optional features share with their shaders. In `package::layouts`, each number here is a
// float constant, and each layout but the first is a record with a function that reads it.

import { RECORD_ROWS } from '../frame/frame.ts';
import { layout } from '../frame/layout.ts';

/** The fields that `uniforms` gains in a feature's shaders, in at most `FEATURE_WORDS`. All are 0 while unused. */
export const FEATURE_UNIFORMS = layout({
  /** The middle of the fluid's grid, and half its size, which is 0 while no fluid flows. */
  fluidCentre: 2,
  fluidHalf: 2,

  /** The box in which any light falls. */
  litCentre: 2,
  litHalf: 2,
  lightHaze: 1,

  /** The seconds by which the fire moves, and the share of its life by which it cools. */
  fireDt: 1,
  fireAgeing: 1,
  /** 0 on a picture that starts the fire afresh. */
  fireKept: 1,
  fireWind: 2,
  fireTurbulence: 1,
  fireGain: 1,
  /** For each of four fronts, the end of its edges, counted from `firstEdge`. */
  frontEnds: 4,
  frontDistances: 4,
  frontHeats: 4,
  frontColors: 4,
  firstEdge: 1,
});

/** The row of the record texture that each feature's list has. There are `FEATURE_ROWS` in all. */
export const FLUID_ROW = RECORD_ROWS;
export const LIGHT_ROW = RECORD_ROWS + 3;
export const FIREBALL_ROW = RECORD_ROWS + 4;
export const EDGE_ROW = RECORD_ROWS + 5;

/** `row` is its row of the shadow map. */
export const LIGHT = layout({ centre: 2, radius: 1, height: 1, color: 1, gain: 1, row: 1 });
/** The shadow map's rows and columns. */
export const MAX_LIGHTS = 32;
export const SHADOW_BEARINGS = 512;

export const FIREBALL = layout({ centre: 2, radius: 1, heat: 1, color: 1 });
/** One side of a front's outline. */
export const EDGE = layout({ start: 2, end: 2 });
/** The tiles that the fire is shaded in. */
export const FIRE_COLUMNS = 32;
export const FIRE_ROWS = 20;
/** The brightest light of a flame. */
export const FLAME_RANGE = 2.5;
