import { smoothstepRange } from '../../../engine/index.ts';
import type { Cell } from '../kit/cell.ts';

/** Height = base + slopeX * x + slopeY * y, in pixels from the cell's centre. */
interface Plane {
  readonly base: number;
  readonly slopeX: number;
  readonly slopeY: number;
}

const WALL_SLOPE = 2.6;
const FACET_COUNT = 17;
const CRATER_COUNT = 9;
const GOLDEN_ANGLE = 2.39996;

/** The heights, in pixels, of a faceted boulder that meets zero along a convex unit outline. */
export function carveBoulder(
  { width, height }: Cell,
  outline: readonly number[],
  radius: number,
  random: () => number,
): Float32Array {
  const planes = [...walls(outline, radius), ...facets(radius, random)];
  const heights = new Float32Array(width * height);
  for (let row = 0; row < height; row++) {
    fillLowest(heights.subarray(row * width, (row + 1) * width), row - height / 2, planes);
  }
  return heights;
}

function walls(outline: readonly number[], radius: number): Plane[] {
  return Array.from({ length: outline.length / 2 }, (_, edge) => {
    const at = (offset: number): number => outline[(edge * 2 + offset) % outline.length]! * radius;
    const steepness = WALL_SLOPE / Math.hypot(at(2) - at(0), at(3) - at(1));
    const slopeX = (at(1) - at(3)) * steepness;
    const slopeY = (at(2) - at(0)) * steepness;
    return { base: -slopeX * at(0) - slopeY * at(1), slopeX, slopeY };
  });
}

/** Tangents to a dome, spread evenly and knocked askew. */
function facets(radius: number, random: () => number): Plane[] {
  const spin = random() * 2 * Math.PI;
  return Array.from({ length: FACET_COUNT }, (_, index) => {
    const out = 0.95 * Math.sqrt((index + random()) / FACET_COUNT);
    const angle = spin + index * GOLDEN_ANGLE + random() * 0.6;
    const slope = 1.4 * out;
    const base = radius * (0.86 + 0.7 * out * out - 0.12 * random());
    return { base, slopeX: -slope * Math.cos(angle), slopeY: -slope * Math.sin(angle) };
  });
}

/** Fills a row with the lowest plane at each pixel, a run at a time. */
function fillLowest(row: Float32Array, y: number, planes: readonly Plane[]): void {
  const starts = planes.map(
    (plane) => plane.base + plane.slopeY * y - (plane.slopeX * row.length) / 2,
  );
  for (let x = 0; x < row.length;) {
    let start = Infinity;
    let slope = 0;
    for (let i = 0; i < planes.length; i++) {
      if (starts[i]! + planes[i]!.slopeX * x >= start + slope * x) continue;
      start = starts[i]!;
      slope = planes[i]!.slopeX;
    }
    let end = row.length - 1;
    for (let i = 0; i < planes.length; i++) {
      const closing = slope - planes[i]!.slopeX;
      if (closing > 0) end = Math.min(end, (starts[i]! - start) / closing);
    }
    do row[x] = start + slope * x;
    while (++x <= end);
  }
}

/** Sinks craters with raised lips into the heights: a few wide ones, then pits. */
export function strikeCraters(
  heights: Float32Array,
  cell: Cell,
  radius: number,
  random: () => number,
): void {
  const spin = random() * 2 * Math.PI;
  for (let crater = 0; crater < CRATER_COUNT; crater++) {
    const size = (radius * (0.2 + 0.12 * random())) / (1 + crater * 0.55);
    const out = (radius * 0.76 - size) * (0.4 + 0.6 * random());
    const angle = spin + crater * GOLDEN_ANGLE;
    const x = Math.round(cell.width / 2 + out * Math.cos(angle));
    const y = Math.round(cell.height / 2 + out * Math.sin(angle));
    sinkCrater(heights, cell.width, y * cell.width + x, size);
  }
}

function sinkCrater(heights: Float32Array, stride: number, centre: number, size: number): void {
  const reach = Math.floor(size * 1.5);
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      const out = Math.sqrt(x * x + y * y) / size;
      const lip = smoothstepRange(1.5, 0.9, out);
      const bowl = smoothstepRange(1.02, 0.45, out);
      heights[centre + y * stride + x]! += size * (0.16 * lip * lip - 0.5 * bowl);
    }
  }
}
