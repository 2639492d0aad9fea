/** Where a particle is and how it moves. */
export interface Motion {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

const SLICES = 2000;

/**
 * The CPU reference: dv/dt = acceleration − drag × v, integrated in thin slices by the midpoint
 * rule. The shaders solve it in closed form, so the two share no formula.
 */
export function fly(from: Motion, seconds: number, drag = 0, ax = 0, ay = 0): Motion {
  let { x, y, vx, vy } = from;
  const dt = seconds / SLICES;
  for (let i = 0; i < SLICES; i++) {
    const midVx = vx + ((ax - drag * vx) * dt) / 2;
    const midVy = vy + ((ay - drag * vy) * dt) / 2;
    x += midVx * dt;
    y += midVy * dt;
    vx += (ax - drag * midVx) * dt;
    vy += (ay - drag * midVy) * dt;
  }
  return { x, y, vx, vy };
}

/** The largest difference in any field between two lists of motions; infinite if their lengths differ. */
export function worstGap(a: readonly Motion[], b: readonly Motion[]): number {
  if (a.length !== b.length) return Infinity;
  const fields = ['x', 'y', 'vx', 'vy'] as const;
  return a.reduce(
    (worst, one, i) =>
      Math.max(worst, ...fields.map((field) => Math.abs(one[field] - b[i]![field]))),
    0,
  );
}
