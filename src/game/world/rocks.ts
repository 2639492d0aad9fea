/**
 * Convex outlines as x, y pairs, close to the unit circle. The same points shape a rock's collider
 * and its art; enemies and bullets treat a rock as its circle.
 */
export const ROCK_OUTLINES: readonly (readonly number[])[] = [
  [
    1, 0.1, 0.76, 0.68, 0.2, 1, -0.52, 0.86, -0.98, 0.3, -0.9, -0.42, -0.36, -0.94, 0.34, -0.96,
    0.86, -0.52,
  ],
  [
    1.04, -0.1, 0.84, 0.5, 0.3, 0.9, -0.4, 0.92, -0.96, 0.44, -1.02, -0.2, -0.6, -0.78, 0.1, -0.94,
    0.72, -0.7,
  ],
  [0.96, 0.34, 0.44, 0.92, -0.3, 0.96, -0.84, 0.56, -1, -0.16, -0.54, -0.88, 0.26, -1, 0.9, -0.46],
  [
    1.02, 0, 0.82, 0.56, 0.36, 0.9, -0.22, 1.02, -0.8, 0.6, -1, 0.04, -0.84, -0.6, -0.2, -0.92,
    0.62, -0.82,
  ],
];

/** The kinds of scenery, which touches nothing. Each is drawn by the look of the same id. */
export const FLOATERS = ['satellite', 'shard', 'buoy'] as const;

/** The index of each outline. */
export const OUTLINES = ROCK_OUTLINES.map((_, index) => index);
