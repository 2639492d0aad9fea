import { smoothstepRange } from '../../../engine/index.ts';

const TILE = 256;

/** A repeatable stream of numbers in 0..1. */
export function seeded(seed: number): () => number {
  let count = Math.imul(seed, 0x632be5ab);
  return () => {
    count = (count + 0x9e3779b9) | 0;
    let bits = Math.imul(count ^ (count >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Index into a noise tile of any whole pixel position; tiles repeat. */
export function tileIndex(x: number, y: number): number {
  return (y & (TILE - 1)) * TILE + (x & (TILE - 1));
}

/** One layer of noise: lattice cells across the tile (a power of two), and its amplitude. */
export type Octave = readonly [cells: number, amplitude: number];

/** A tile of smooth noise about zero. */
export function cloudTile(seed: number, octaves: readonly Octave[]): Float32Array {
  const random = seeded(seed);
  const tile = new Float32Array(TILE * TILE);
  for (const [cells, amplitude] of octaves) {
    const lattice = new Float32Array(cells * cells);
    for (let i = 0; i < lattice.length; i++) lattice[i] = (random() * 2 - 1) * amplitude;
    addLattice(tile, lattice, cells);
  }
  return tile;
}

function addLattice(tile: Float32Array, lattice: Float32Array, cells: number): void {
  const span = TILE / cells;
  const ease = Float32Array.from({ length: span }, (_, step) => smoothstepRange(0, span, step));
  for (let y = 0; y < TILE; y++) {
    const above = Math.floor(y / span) * cells;
    const below = (above + cells) % lattice.length;
    const down = ease[y % span]!;
    let left = lattice[above]! * (1 - down) + lattice[below]! * down;
    for (let cell = 0, i = y * TILE; cell < cells; cell++) {
      const next = (cell + 1) % cells;
      const right = lattice[above + next]! * (1 - down) + lattice[below + next]! * down;
      for (let step = 0; step < span; step++) tile[i++]! += left + (right - left) * ease[step]!;
      left = right;
    }
  }
}

/** A tile of overlapping flat-sided chips, like broken stone. Heights are in pixels, about zero. */
export function chipTile(seed: number, count: number, radius: number): Float32Array {
  const random = seeded(seed);
  const tile = new Float32Array(TILE * TILE).fill(-radius / 3);
  for (let chip = 0; chip < count; chip++)
    addChip(tile, random, Math.round(radius * (0.6 + 0.6 * random())));
  return tile;
}

function addChip(tile: Float32Array, random: () => number, radius: number): void {
  const centreX = Math.floor(random() * TILE);
  const centreY = Math.floor(random() * TILE);
  const angle = random() * 2 * Math.PI;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const top = radius * 0.12 * random();
  for (let y = -radius; y <= radius; y++) {
    for (let x = -radius; x <= radius; x++) {
      const u = x * cos + y * sin;
      const v = y * cos - x * sin;
      const reach = Math.max(u * 1.2, Math.abs(v) * 1.1 + u * 0.3, Math.abs(v) * 0.6 - u);
      const height = Math.min(top + u * 0.16, radius * 0.5 - reach * 1.05);
      const i = tileIndex(centreX + x, centreY + y);
      if (height > tile[i]!) tile[i] = height;
    }
  }
}

/** A tile of cells, `cells` across, like dried mud: each value is the pixels to the nearest crack. */
export function crackTile(seed: number, cells: number): Float32Array {
  const random = seeded(seed);
  const span = TILE / cells;
  const nudges = Float32Array.from({ length: 2 * cells * cells }, () => 0.1 + 0.8 * random());
  const tile = new Float32Array(TILE * TILE);
  for (let i = 0; i < tile.length; i++) {
    const x = (i % TILE) / span + cells;
    const y = Math.floor(i / TILE) / span + cells;
    let nearest = Infinity;
    let second = Infinity;
    for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
      for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
        const cell = 2 * ((row % cells) * cells + (column % cells));
        const squared = (column + nudges[cell]! - x) ** 2 + (row + nudges[cell + 1]! - y) ** 2;
        second = Math.min(second, Math.max(nearest, squared));
        nearest = Math.min(nearest, squared);
      }
    }
    tile[i] = ((Math.sqrt(second) - Math.sqrt(nearest)) * span) / 2;
  }
  return tile;
}
