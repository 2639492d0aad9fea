// White lights, to be tinted and added.

import { smoothstepRange } from '../../../engine/index.ts';
import { type Cell, createPen, type Pen, readPixels } from '../kit/cell.ts';
import { css, WHITE } from '../kit/color.ts';
import { flicker, paintField } from '../kit/field.ts';
import { arc, bearings, polygon } from '../kit/figures.ts';
import { paintRadial, paintStrip, type Stop } from '../kit/glow.ts';
import { crackTile, seeded, tileIndex } from '../kit/noise.ts';
import { move, PIVOT, type Shape, shape, trace, turn } from '../kit/shape.ts';

/** The radius that each of these lights fills, in world units. */
export const LIGHT_RADIUS = 64;

const GREYS = [0x707070, 0xa8a8a8, WHITE];
const HEX = 5.6;

/** Arms that wind into an empty middle. */
export function paintVortex(cell: Cell): ImageData {
  return paintField(cell, LIGHT_RADIUS, GREYS, (x, y, radius) => {
    const wound = Math.atan2(y, x) / Math.PI + 0.62 * Math.log(radius + 0.03);
    const arms = 0.5 + 0.5 * Math.sin(3 * Math.PI * wound);
    const wisps = flicker(wound * 2, radius * 0.45) + 0.35 * flicker(wound * 4, radius * 2);
    return (
      (0.16 + 0.42 * arms * arms + 0.26 * wisps) *
      smoothstepRange(0.05, 0.4, radius) *
      smoothstepRange(1.05, 0.6, radius)
    );
  });
}

/** A pool with a soft shore, netted with the light on a shallow bed. */
export function paintPuddle(cell: Cell): ImageData {
  const cracks = crackTile(9, 5);
  return paintField(cell, LIGHT_RADIUS, GREYS, (x, y, radius) => {
    const swell = flicker(0.3 * x + 1, 0.3 * y + 1);
    const eddy = flicker(0.3 * y + 0.4, 0.3 * x + 1.5);
    const crack = cracks[tileIndex(256 + 128 * x + 26 * swell, 256 + 128 * y + 26 * eddy)]!;
    const net = (0.38 + 0.36 * eddy) / (1 + 0.5 * crack);
    return (0.12 + net + 0.34 * radius ** 4) * smoothstepRange(0.96, 0.8, radius + 0.05 * swell);
  });
}

/** Threads of light along x. Copies laid half their length apart add up to an even stream. */
export function paintStream(cell: Cell): ImageData {
  const image = new ImageData(cell.width, cell.height);
  const data = image.data.fill(255);
  for (let i = 0; i < data.length / 4; i++) {
    const x = (2 * (i % cell.width) + 1) / cell.width - 1;
    const y = (2 * Math.floor(i / cell.width) + 1) / cell.height - 1;
    const threads = 0.5 + 0.5 * flicker(0.09 * x + 1, 1.1 * y + 0.03 * flicker(0.3 * x, y) + 1);
    data[4 * i + 3] =
      255 *
      (0.15 + threads * threads) *
      smoothstepRange(0.97, 0, Math.abs(x)) *
      smoothstepRange(0.97, 0.3, Math.abs(y));
  }
  return image;
}

/** The beam of a radar, which trails anticlockwise from +x, over a lens's rings. */
export function paintSweep(cell: Cell): ImageData {
  return paintField(cell, LIGHT_RADIUS, GREYS, (x, y, radius) => {
    const behind = (Math.atan2(-y, x) + 2 * Math.PI + 0.04) % (2 * Math.PI);
    const beam = Math.exp(-1.6 * behind) * smoothstepRange(0, 0.04, behind);
    return (0.13 + 0.5 * beam + 0.12 * radius ** 4) * (0.9 + 0.1 * Math.sin(radius * 50));
  });
}

function mask(pen: Pen, stops: readonly Stop[]): ImageData {
  pen.globalCompositeOperation = 'destination-in';
  paintRadial(pen, PIVOT, LIGHT_RADIUS, stops);
  return readPixels(pen);
}

function honeycomb(cell: Cell, size: number): Pen {
  const pen = createPen(cell);
  const random = seeded(2);
  const reach = Math.ceil(LIGHT_RADIUS / (1.5 * size));
  pen.lineWidth = 0.1 * size;
  pen.strokeStyle = css(WHITE);
  for (let column = -reach; column <= reach; column++) {
    for (let row = -reach; row <= reach; row++) {
      const centre = { x: 1.5 * size * column, y: Math.sqrt(3) * size * (row + (column & 1) / 2) };
      const path = trace([move(polygon(6, 0.9 * size), centre)]);
      pen.fillStyle = css(WHITE, 0.45 * random() ** 3);
      pen.fill(path);
      pen.stroke(path);
    }
  }
  return pen;
}

/** A force field from above: a honeycomb that is brightest at its rim. */
export function paintDome(cell: Cell): ImageData {
  return mask(honeycomb(cell, 0.6 * HEX), [
    [0.35, WHITE, 0],
    [0.75, WHITE, 0.2],
    [0.99, WHITE, 0.9],
    [1, WHITE, 0],
  ]);
}

/** A patch of a force field's honeycomb, which fades away from its middle. */
export function paintMesh(cell: Cell): ImageData {
  return mask(honeycomb(cell, 1.5 * HEX), [
    [0, WHITE, 1],
    [0.45, WHITE, 0.55],
    [1, WHITE, 0],
  ]);
}

/** A band of runes between two circles. */
export function paintRunes(cell: Cell): ImageData {
  const pen = createPen(cell);
  const random = seeded(4);
  const pick = (count: number): number => Math.floor(random() * count);
  const stroke = (): Shape =>
    shape(
      Array.from({ length: 3 }, () => `${53 + 3 * pick(3)} ${2.2 * (pick(3) - 1) + 0.01}`).join(),
    );
  paintStrip(pen, trace([polygon(72, 62), polygon(72, 50)]), 0.4, WHITE);
  for (const bearing of bearings(36)) {
    const glyph = [shape('53 0, 59 0'), stroke()].map((line) => turn(line, bearing));
    paintStrip(pen, trace(glyph, 'open'), 0.5, WHITE);
  }
  paintStrip(
    pen,
    trace(
      bearings(6).map((bearing) => arc(47, bearing, bearing + 40)),
      'open',
    ),
    0.9,
    WHITE,
  );
  return readPixels(pen);
}
