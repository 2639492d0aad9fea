import { lerp, smoothstep, world } from '../../engine/index.ts';

/** The sector's own number in -1..1 at a corner of the lattice. */
function cornerAt(column: number, row: number, salt: number): number {
  let bits = Math.imul(column, 0x27d4eb2f) ^ Math.imul(row, 0x165667b1) ^ (world.seed + salt);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) / 0x8000_0000;
}

/** Smooth noise in -1..1, with features about one unit apart. Each `salt` gives another pattern. */
export function noiseAt(x: number, y: number, salt: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothstep(x - column);
  return lerp(
    lerp(cornerAt(column, row, salt), cornerAt(column + 1, row, salt), across),
    lerp(cornerAt(column, row + 1, salt), cornerAt(column + 1, row + 1, salt), across),
    smoothstep(y - row),
  );
}
