import { clamp, smoothstepRange } from '../../../engine/index.ts';
import type { Cell } from './cell.ts';
import { Contour } from './contour.ts';
import type { Material } from './materials.ts';
import type { Shape } from './shape.ts';

/** How far a plate shades what lies under it, in world units. */
const SHADOW_REACH = 1.4;
/** Width of the slope on each side of a groove, in world units. */
const GROOVE_LIP = 0.5;
const BEVEL_SLOPE = 0.9;
const CAMBER_SLOPE = 1.25;

/** Whether a craft is its own reflection in the x axis. */
export type Symmetry = 'mirrored' | 'free';

/** The form of a craft, in floats. Of a mirrored one it stores only the half below the x axis. */
export class Relief {
  /** The normal is (slopeX, slopeY, 1), normalised. */
  readonly slopeX: Float32Array;
  readonly slopeY: Float32Array;
  readonly shadow: Float32Array;
  readonly gloss: Float32Array;
  readonly metal: Float32Array;
  readonly rim: Float32Array;
  readonly cell: Cell;

  /** The cell's first stored pixel row. */
  readonly #firstRow: number;

  constructor(cell: Cell, symmetry: Symmetry) {
    this.#firstRow = symmetry === 'mirrored' ? cell.height / 2 : 0;
    const layer = (): Float32Array => new Float32Array(cell.width * (cell.height - this.#firstRow));
    this.cell = cell;
    this.slopeX = layer();
    this.slopeY = layer();
    this.shadow = layer();
    this.gloss = layer();
    this.metal = layer();
    this.rim = layer();
  }

  /** Index of the first sample of a pixel row, from either half of the cell. */
  rowStart(row: number): number {
    return Math.floor(Math.abs(row + 0.5 - this.#firstRow)) * this.cell.width;
  }

  /** What to multiply `slopeY` by on a pixel row: -1 where it is a reflection. */
  rowSign(row: number): number {
    return row < this.#firstRow ? -1 : 1;
  }

  /** Lays a cambered, bevelled plate over whatever is there. */
  raise(points: Shape, material: Material): void {
    const depth = Math.max(material.bevel + 0.3, material.rim * 3);
    const contour = new Contour(points, 'closed', SHADOW_REACH, depth);
    this.#scan(points, contour, (start, end) => this.#raiseRun(contour, material, start, end));
  }

  /** Cuts a groove along a line. The plate's curvature runs on across it. */
  groove(points: Shape, width: number): void {
    const at = new Contour(points, 'open', width / 2 + GROOVE_LIP, 0);
    this.#scan(points, at, (start, end) => this.#grooveRun(at, width / 2, start, end));
  }

  /** Marks a shape as covered, so no longer bare metal. */
  coat(points: Shape): void {
    const at = new Contour(points, 'closed', 0.5, 0.5);
    const { metal } = this;
    const { density } = this.cell;
    this.#scan(points, at, (start, end) => {
      for (let i = start; i < end; i++, at.x += 1 / density) {
        if (metal[i] === 0) continue;
        at.probe();
        metal[i]! *= clamp(at.distance * density + 0.5, 0, 1);
      }
    });
  }

  #raiseRun(at: Contour, material: Material, start: number, end: number): void {
    const { slopeX, slopeY, shadow, gloss, metal, rim } = this;
    const { density } = this.cell;
    const camber = CAMBER_SLOPE * material.camber;
    for (let i = start; i < end; i++, at.x += 1 / density) {
      at.probe();
      const depth = -at.distance;
      if (depth <= -SHADOW_REACH) continue;
      const cover = clamp(depth * density + 0.5, 0, 1);
      const under = 1 - cover;
      shadow[i] = Math.max(shadow[i]!, 0.8 * smoothstepRange(-SHADOW_REACH, 0.3, depth)) * under;
      if (cover === 0) continue;
      at.inflate();
      const bevel =
        Math.sign(depth) *
        BEVEL_SLOPE *
        smoothstepRange(material.bevel + 0.2, material.bevel - 0.3, depth);
      // Rims burn brightest where they face forward, which shows a craft's heading in a crowd.
      const lead = Math.min(1, 0.98 + 0.45 * at.bulgeX);
      slopeX[i] = slopeX[i]! * under + (at.edgeX * bevel + at.bulgeX * camber) * cover;
      slopeY[i] = slopeY[i]! * under + (at.edgeY * bevel + at.bulgeY * camber) * cover;
      gloss[i] = gloss[i]! * under + material.gloss * cover;
      metal[i] = metal[i]! * under + material.metal * cover;
      rim[i] = rim[i]! * under + rimLight(depth, material.rim) * lead * cover;
    }
  }

  #grooveRun(at: Contour, halfWidth: number, start: number, end: number): void {
    const { slopeX, slopeY, shadow, metal } = this;
    const { density } = this.cell;
    for (let i = start; i < end; i++, at.x += 1 / density) {
      at.probe();
      const cut = clamp((halfWidth - at.distance) * density + 0.5, 0, 1);
      const slope =
        0.7 * smoothstepRange(halfWidth + GROOVE_LIP, halfWidth, at.distance) * (1 - cut);
      slopeX[i]! += at.edgeX * slope;
      slopeY[i]! += at.edgeY * slope;
      shadow[i] = Math.max(shadow[i]!, 0.85 * cut);
      metal[i]! *= 1 - cut;
    }
  }

  /** Visits each row's run of samples in reach of the shape, with the contour on its first. */
  #scan(points: Shape, contour: Contour, visit: (start: number, end: number) => void): void {
    const { width, height, density } = this.cell;
    const axis = height / 2 - this.#firstRow;
    const rows = points.map(({ y }) => y * density + axis);
    const margin = contour.reach * density;
    const top = Math.max(0, Math.floor(Math.min(...rows) - margin));
    const bottom = Math.min(height - this.#firstRow, Math.max(...rows) + margin);
    for (let row = top; row < bottom; row++) {
      contour.startRow((row + 0.5 - axis) / density);
      const left = Math.max(0, Math.floor(contour.from * density + width / 2));
      const right = Math.min(width, Math.ceil(contour.to * density + width / 2));
      contour.x = (left + 0.5 - width / 2) / density;
      if (left < right) visit(row * width + left, row * width + right);
    }
  }
}

/** A crisp edge, and a faint spill from it across the plate. */
function rimLight(depth: number, width: number): number {
  if (width === 0) return 0;
  return (
    0.84 * smoothstepRange(width + 0.2, width - 0.3, depth) +
    0.16 * smoothstepRange(width * 3, 0, depth)
  );
}
