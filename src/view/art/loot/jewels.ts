import { mixColor } from '../../color.ts';
import { type Cell, createPen, type Pen, readPixels } from '../kit/cell.ts';
import { css, GOLD, INK, WHITE } from '../kit/color.ts';
import { paintRadial } from '../kit/glow.ts';
import { PIVOT, type Point, polar, type Shape, shape, trace } from '../kit/shape.ts';

const BRONZE = 0x8a4408;
const PALE_GOLD = mixColor(GOLD, WHITE, 0.75);
/** Bearing of the light on the star, in degrees. */
const LIGHT_BEARING = -130;

/** Each facet of the gem, with its brightness at its first corner and at its third. */
const GEM_FACETS: readonly (readonly [corners: string, from: number, to: number])[] = [
  ['0 -7, -4.6 -1.8, -2 -1.2, 0 -3.8', 1, 0.85],
  ['0 -7, 4.6 -1.8, 2 -1.2, 0 -3.8', 0.8, 0.55],
  ['-4.6 -1.8, -4.2 2, -1.9 1.2, -2 -1.2', 0.75, 0.55],
  ['4.6 -1.8, 4.2 2, 1.9 1.2, 2 -1.2', 0.45, 0.3],
  ['-4.2 2, -1.9 1.2, 0 7, -0.1 7', 0.45, 0.8],
  ['4.2 2, 1.9 1.2, 0 7, 0.1 7', 0.25, 0.6],
  ['0 -3.8, 2 -1.2, 1.9 1.2, 0 7, -1.9 1.2, -2 -1.2', 1, 0.8],
];

/** The XP crystal, 14 units tall. Grey, to be tinted. */
export function paintGem(cell: Cell): ImageData {
  const pen = createPen(cell);
  const facets = GEM_FACETS.map(([corners]) => shape(corners));
  outline(pen, facets, 1.4, css(INK, 0.7));
  GEM_FACETS.forEach(([, from, to], index) => {
    paintFacet(pen, facets[index]!, mixColor(0, WHITE, from), mixColor(0, WHITE, to));
  });
  outline(pen, facets, 0.25, css(WHITE, 0.6));
  return readPixels(pen);
}

/** The emblem of Star Power, 56 units across, with one point up. */
export function paintStar(cell: Cell): ImageData {
  const pen = createPen(cell);
  const edge = starCorners(28);
  const lip = starCorners(22.5);
  const face = starCorners(20);
  outline(pen, [edge], 2.2, css(mixColor(BRONZE, INK, 0.7)));
  pen.fillStyle = css(mixColor(BRONZE, INK, 0.35));
  pen.fill(trace([edge]));
  edge.forEach((corner, index) => {
    const next = (index + 1) % edge.length;
    const light = lightOnEdge(corner, edge[next]!);
    const bevel = [corner, edge[next]!, lip[next]!, lip[index]!];
    paintFacet(pen, bevel, gold(light + 0.25), gold(light));
    const [tip, notch] = index % 2 === 0 ? [index, next] : [next, index];
    paintFacet(pen, [face[tip]!, face[notch]!, PIVOT], gold(light - 0.15), gold(light + 0.25));
  });
  outline(pen, [edge], 0.5, css(PALE_GOLD, 0.8));
  paintRadial(pen, PIVOT, 9, [
    [0, WHITE, 0.9],
    [0.3, PALE_GOLD, 0.4],
    [1, GOLD, 0],
  ]);
  return readPixels(pen);
}

function starCorners(radius: number): Shape {
  return Array.from({ length: 10 }, (_, index) =>
    polar(index % 2 === 0 ? radius : radius * 0.5, index * 36 - 90),
  );
}

/** How squarely an edge of a clockwise outline faces the light, 0 to 1. */
function lightOnEdge(from: Point, to: Point): number {
  const light = polar(1, LIGHT_BEARING);
  const runX = to.x - from.x;
  const runY = to.y - from.y;
  return 0.5 + (0.42 * (runY * light.x - runX * light.y)) / Math.hypot(runX, runY);
}

function gold(light: number): number {
  if (light < 0.55) return mixColor(BRONZE, GOLD, Math.max(0, light + 0.1) / 0.65);
  return mixColor(GOLD, PALE_GOLD, Math.min(1, (light - 0.55) / 0.6));
}

/** Fills a facet with a gradient from its first corner to its third. */
function paintFacet(pen: Pen, corners: Shape, from: number, to: number): void {
  const gradient = pen.createLinearGradient(
    corners[0]!.x,
    corners[0]!.y,
    corners[2]!.x,
    corners[2]!.y,
  );
  gradient.addColorStop(0, css(from));
  gradient.addColorStop(1, css(to));
  pen.fillStyle = gradient;
  pen.fill(trace([corners]));
}

function outline(pen: Pen, shapes: readonly Shape[], width: number, style: string): void {
  pen.lineWidth = width;
  pen.strokeStyle = style;
  pen.stroke(trace(shapes));
}
