import type { SpriteId } from './atlas.ts';

/** The sprite for each entry of `ROCK_OUTLINES`. */
export const ROCK_SPRITES: readonly SpriteId[] = ['rock0', 'rock1', 'rock2', 'rock3'];

/** The radius, in world units, of a rock whose sprite is drawn at its region's size. */
export const ROCK_ART_RADIUS = 100;
