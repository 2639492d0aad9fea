import { type Cell, createPen, type Pen, readPixels } from './cell.ts';
import { css, INK } from './color.ts';
import { paintCore, paintStrip } from './glow.ts';
import { applyLighting } from './lighting.ts';
import type { Material } from './materials.ts';
import { Relief, type Symmetry } from './relief.ts';
import { disc, type Part, type Point, pointsOf, reflect, type Shape, trace } from './shape.ts';
import { appendSurfaceMap } from './surface-map.ts';

/** Width of the dark line round the silhouette, in world units. */
const OUTLINE = 0.9;

/** The same for a swarmer, which has no pool of shade to set it off from bright dust. */
export const SWARMER_OUTLINE = 2.4;

/**
 * Builds a machine from the bottom layer up. Of a mirrored one, describe only the side where y is
 * positive. Each part goes into both the paint and the relief, so the two agree.
 */
export class Craft {
  readonly #pen: Pen;
  readonly #relief: Relief;
  readonly #signature: number;
  readonly #symmetry: Symmetry;
  readonly #outlines: Path2D[] = [];
  /** Lights are drawn last, over every plate, since shading must not dim them. */
  readonly #lights: (() => void)[] = [];

  /** `signature` is the colour of the craft's rims and lights. */
  constructor(cell: Cell, signature: number, symmetry: Symmetry = 'mirrored') {
    this.#pen = createPen(cell);
    this.#relief = new Relief(cell, symmetry);
    this.#symmetry = symmetry;
    this.#signature = signature;
  }

  /** A bevelled plate, which shades the parts under it. */
  plate(part: Part, material: Material): void {
    const points = pointsOf(part);
    const path = trace(this.#sides(points));
    this.#pen.fillStyle = css(material.color);
    this.#pen.fill(path);
    this.#outlines.push(path);
    this.#relief.raise(points, material);
  }

  /** A panel line. */
  seam(part: Part, width = 0.35): void {
    this.#relief.groove(pointsOf(part), width);
  }

  /** Paint on the plates laid so far. It follows their form and may overshoot their edge. */
  livery(part: Part, color: number): void {
    const points = pointsOf(part);
    this.#pen.save();
    this.#pen.globalCompositeOperation = 'source-atop';
    this.#pen.fillStyle = css(color);
    this.#pen.fill(trace(this.#sides(points)));
    this.#pen.restore();
    this.#relief.coat(points);
  }

  /** A glowing line, set in a groove. */
  strip(part: Part, width: number): void {
    const points = pointsOf(part);
    const path = trace(this.#sides(points), 'open');
    this.#relief.groove(points, width + 0.5);
    this.#lights.push(() => paintStrip(this.#pen, path, width, this.#signature));
  }

  /** A glowing orb. */
  core(centre: Point, radius: number): void {
    this.#relief.coat(disc(centre, radius * 1.2));
    for (const y of new Set(this.#sides([centre]).map(([point]) => point!.y))) {
      this.#lights.push(() => paintCore(this.#pen, { x: centre.x, y }, radius, this.#signature));
    }
  }

  /** Free drawing among the lights. It is not mirrored, and shows only on the craft. */
  shine(draw: (pen: Pen) => void): void {
    this.#lights.push(() => draw(this.#pen));
  }

  /** Lights the craft, and draws a dark line of that width round it. Call it once, last. */
  finish(outline = OUTLINE): ImageData {
    const pen = this.#pen;
    const paint = readPixels(pen);
    applyLighting(paint, this.#relief, this.#signature);
    pen.putImageData(paint, 0, 0);
    pen.globalCompositeOperation = 'destination-over';
    pen.lineWidth = outline * 2;
    pen.strokeStyle = css(INK);
    // Many small strokes are quicker to draw than one tangled one.
    for (const path of this.#outlines) pen.stroke(path);
    pen.globalCompositeOperation = 'source-atop';
    for (const light of this.#lights) light();
    return readPixels(pen);
  }

  /** Like `finish`, with the surface map that a player's hull needs below the sprite. */
  finishAsHull(): ImageData {
    return appendSurfaceMap(this.finish(), this.#relief);
  }

  #sides(points: Shape): Shape[] {
    return this.#symmetry === 'mirrored' ? [points, reflect(points)] : [points];
  }
}
