import type { Effects } from '../../engine/index.ts';
import type { Spot } from '../brush.ts';
import type { Easel } from '../easel.ts';

/** An effect that is being shown. */
export interface Cue extends Spot {
  /** 1, or less for a flash that came too soon after others: multiply its light by this. */
  glare: number;
  /** How much of its life has passed, 0..1. */
  progress: number;
}

/** A front that spreads through the dust, and a flash. */
export interface BlastStyle {
  /** How far the front gets, and the flash's radius, as multiples of the effect's size. */
  reach: number;
  flash: number;
  /** The front's push on the dust, and how torn it is, 0..1. */
  force: number;
  ragged: number;
  /** The brightness of a ring of light at the front; 0 for none. */
  ring: number;
}

/** How one effect is shown. */
export interface Recipe {
  /** Throws its particles, once. */
  emit?(easel: Easel, cue: Cue): void;
  /** The seconds for which its `blast` and its `draw` last. */
  life?: number;
  blast?: BlastStyle;
  /** Paints it each frame, as `t` runs from 0 to 1. */
  draw?(easel: Easel, cue: Cue, t: number): void;
  /** What `draw` paints is bright and large enough to count as a flash. */
  isGlaring?: boolean;
  /** It is painted beneath the enemies. */
  isLow?: boolean;
}

/** Recipes by the name of the effect that they show. */
export type Recipes = Partial<Record<keyof Effects, Recipe>>;
