import type { Cell } from './cell.ts';
import { Contour } from './contour.ts';
import type { Material } from './materials.ts';
import { saturate, smoothstep } from './ramp.ts';
import type { Shape } from './shape.ts';

/** How far a plate shades what lies under it, in world units. */
const SHADOW_REACH = 1.4;
const BEVEL_SLOPE = 0.9;
const CAMBER_SLOPE = 1.25;

/** The form of a mirrored craft, in floats. It stores only the half below the x axis. */
export class Relief {
  /** The normal is (slopeX, slopeY, 1), normalised. */
  readonly slopeX: Float32Array;
  readonly slopeY: Float32Array;
  readonly shadow: Float32Array;
  readonly gloss: Float32Array;
  readonly metal: Float32Array;
  readonly rim: Float32Array;
  readonly cell: Cell;

  constructor(cell: Cell) {
    const layer = (): Float32Array => new Float32Array((cell.width * cell.height) / 2);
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
    return Math.floor(Math.abs(row + 0.5 - this.cell.height / 2)) * this.cell.width;
  }

  /** Lays a cambered, bevelled plate over whatever is there. */
  raise(points: Shape, material: Material): void {
    const { slopeX, slopeY, shadow, gloss, metal, rim } = this;
    const { density } = this.cell;
    this.scan(points, 'closed', SHADOW_REACH, (i, at, x, y) => {
      const depth = -at.distance;
      const cover = saturate(depth * density + 0.5);
      shadow[i] = Math.max(shadow[i]!, 0.8 * smoothstep(-SHADOW_REACH, 0.3, depth)) * (1 - cover);
      if (cover === 0) return;
      at.inflate(x, y);
      const bevel =
        Math.sign(depth) *
        BEVEL_SLOPE *
        smoothstep(material.bevel + 0.2, material.bevel - 0.3, depth);
      const camber = CAMBER_SLOPE * material.camber;
      // Rims burn brightest where they face forward, which shows a craft's heading in a crowd.
      const lead = Math.min(1, 0.98 + 0.45 * at.bulgeX);
      const under = 1 - cover;
      slopeX[i] = slopeX[i]! * under + (at.edgeX * bevel + at.bulgeX * camber) * cover;
      slopeY[i] = slopeY[i]! * under + (at.edgeY * bevel + at.bulgeY * camber) * cover;
      gloss[i] = gloss[i]! * under + material.gloss * cover;
      metal[i] = metal[i]! * under + material.metal * cover;
      rim[i] = rim[i]! * under + rimLight(depth, material.rim) * lead * cover;
    });
  }

  /** Cuts a groove along a line. The plate's curvature runs on across it. */
  groove(points: Shape, width: number): void {
    const { slopeX, slopeY, shadow, metal } = this;
    const lip = width / 2 + 0.5;
    this.scan(points, 'open', lip, (i, at) => {
      const cut = saturate((width / 2 - at.distance) * this.cell.density + 0.5);
      const slope = 0.7 * smoothstep(lip, width / 2, at.distance) * (1 - cut);
      slopeX[i]! += at.edgeX * slope;
      slopeY[i]! += at.edgeY * slope;
      shadow[i] = Math.max(shadow[i]!, 0.85 * cut);
      metal[i]! *= 1 - cut;
    });
  }

  /** Marks a shape as covered, so no longer bare metal. */
  coat(points: Shape): void {
    this.scan(points, 'closed', 0.5, (i, at) => {
      this.metal[i]! *= saturate(at.distance * this.cell.density + 0.5);
    });
  }

  /** Visits every sample within `reach` of the shape. */
  private scan(
    points: Shape,
    ends: 'closed' | 'open',
    reach: number,
    visit: (index: number, at: Contour, x: number, y: number) => void,
  ): void {
    const { width, height, density } = this.cell;
    const contour = new Contour(points, ends);
    const columns = points.map(({ x }) => x * density + width / 2);
    const rows = points.map(({ y }) => y * density);
    const margin = reach * density;
    const left = Math.max(0, Math.floor(Math.min(...columns) - margin));
    const right = Math.min(width, Math.max(...columns) + margin);
    const top = Math.max(0, Math.floor(Math.min(...rows) - margin));
    const bottom = Math.min(height / 2, Math.max(...rows) + margin);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const x = (column + 0.5 - width / 2) / density;
        const y = (row + 0.5) / density;
        contour.probe(x, y);
        if (contour.distance < reach) visit(row * width + column, contour, x, y);
        else column += Math.floor((contour.distance - reach) * density);
      }
    }
  }
}

/** A crisp edge, and a faint spill from it across the plate. */
function rimLight(depth: number, width: number): number {
  if (width === 0) return 0;
  return (
    0.84 * smoothstep(width + 0.2, width - 0.3, depth) + 0.16 * smoothstep(width * 3, 0, depth)
  );
}
