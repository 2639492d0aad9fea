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
  /** How many of them run outward. */
  outwardFronts: 1,

  /** `fluidCentre` and `fluidHalf` before this picture's step. */
  fluidLastCentre: 2,
  fluidLastHalf: 2,
  fluidCurrent: 2,
  /** The side of a cell, and the seconds of this picture's step. */
  fluidCell: 1,
  fluidDt: 1,
  fluidResponse: 1,
  fluidDrag: 1,
  fluidTurbulence: 1,
  /** Motes take turns, a bundle at a time, among so many groups. The first `strands` are strands. */
  moteGroups: 1,
  /** The middle of the dust's map, and half its size, which is 0 while there is none. */
  dustMapCentre: 2,
  dustMapHalf: 2,
  ashColor: 3,
  strands: 1,
});

/** The first row of each feature's list in the record texture. There are `FEATURE_ROWS` in all. */
export const FLUID_ROW = RECORD_ROWS;
export const STRAND_ROW = RECORD_ROWS + 1;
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

/** Something that is done to the fluid once. */
export const STIR = layout({ centre: 2, radius: 1, spin: 1, velocity: 2, blast: 1 });

/** Motes that are born together along a Bézier curve. It is read only in the picture of their birth. */
export const STRAND = layout({
  isNew: 1,
  age: 1,
  life: 1,
  width: 1,
  start: 2,
  early: 2,
  late: 2,
  end: 2,
  shade: 1,
  hue: 1,
  /** It is combed into so many threads, `gap` apart. */
  threads: 1,
  gap: 1,
});

/** The motes in a row that belong to one strand, so that neighbouring threads do the same. */
export const BUNDLE = 32;
/** The fastest current that the dust's map holds, in units a second. */
export const MAX_CURRENT = 254;
