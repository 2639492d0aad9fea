import { mixColor } from '../../color.ts';
import type { Pen } from './cell.ts';
import { ARC_BLUE, css, INK, WHITE } from './color.ts';
import { type Point, polar, trace, turn } from './shape.ts';

/** One ring of a radial fill: its share of the radius, its colour and its opacity. */
export type Stop = readonly [offset: number, color: number, alpha: number];

/** Fills a circle with a gradient from its centre outwards. */
export function paintRadial(
  pen: Pen,
  { x, y }: Point,
  radius: number,
  stops: readonly Stop[],
): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (const [offset, color, alpha] of stops) gradient.addColorStop(offset, css(color, alpha));
  pen.fillStyle = gradient;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** A white-hot orb in a dark socket, which spills light on what surrounds it. */
export function paintCore(pen: Pen, centre: Point, radius: number, color: number): void {
  paintRadial(pen, centre, radius * 2.3, [
    [0.3, color, 0.55],
    [0.6, color, 0.16],
    [1, color, 0],
  ]);
  paintRadial(pen, centre, radius * 1.2, [
    [0.16, WHITE, 1],
    [0.42, mixColor(color, WHITE, 0.4), 1],
    [0.66, color, 1],
    [0.86, mixColor(color, INK, 0.55), 1],
    [1, mixColor(color, INK, 0.8), 0.7],
  ]);
}

/** A lit strip along a path: a halo, the colour, and a hot centre. */
export function paintStrip(pen: Pen, path: Path2D, width: number, color: number): void {
  const pass = (breadth: number, style: string): void => {
    pen.lineWidth = breadth;
    pen.strokeStyle = style;
    pen.stroke(path);
  };
  pass(width + 2.2, css(color, 0.1));
  pass(width + 1, css(color, 0.22));
  pass(width, css(color));
  pass(width * 0.4, css(mixColor(color, WHITE, 0.7)));
}

/** A forked, jagged line between two radii, whose bearing drifts by `curl` degrees on the way. */
export function paintLightning(
  pen: Pen,
  random: () => number,
  bearing: number,
  [from, to]: readonly [number, number],
  curl: number,
): void {
  const steps = Math.round((to - from) / 3.2);
  const bolt = Array.from({ length: steps + 1 }, (_, step) => {
    const radius = from + ((to - from) * step) / steps;
    const jag = ((step % 2 === 0 ? 130 : -130) * random()) / radius;
    return polar(radius, bearing + (curl * step) / steps + jag);
  });
  const fork = bolt
    .slice(steps >> 1, -1)
    .map((point, step) => turn([point], step * (260 / to))[0]!);
  paintStrip(pen, trace([fork], 'open'), 0.5, ARC_BLUE);
  paintStrip(pen, trace([bolt], 'open'), 1.1, mixColor(ARC_BLUE, WHITE, 0.35));
}
