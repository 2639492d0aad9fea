import { smoothstepRange } from '../../../engine/core/math/index.ts';
import { type Cell, createPen, type Pen, readPixels } from '../kit/cell.ts';
import { mix, PLAYER_CYAN, WHITE } from '../kit/color.ts';
import { flicker, paintField } from '../kit/field.ts';
import { arc, bearings } from '../kit/figures.ts';
import { paintRadial, paintStrip } from '../kit/glow.ts';
import { seeded } from '../kit/noise.ts';
import { PIVOT, polar, type Shape, shape, trace, turn } from '../kit/shape.ts';

const ARC_BLUE = 0x6aa8ff;
const PERIWINKLE = 0x9aa2ff;

/** A cyan bolt with a white core and swept shock fins, 34 units long, for additive use. */
export function paintPulseBolt(cell: Cell): ImageData {
  return paintField(cell, 18, [0x0a78e8, PLAYER_CYAN, 0xa8f4ff, WHITE], (x, y) => {
    const body = 1 - Math.hypot((x - 0.55) / (x > 0.55 ? 0.42 : 1.55), y / 0.24);
    const fins =
      smoothstepRange(0.13, 0, Math.abs(x - 0.78 + 7 * y * y)) *
      smoothstepRange(0.38, 0.1, Math.abs(y));
    return Math.max(0, body) * 1.5 + 0.6 * fins;
  });
}

/** A burst of forked blue-white sparks, 44 units across, for additive use. */
export function paintArcNode(cell: Cell): ImageData {
  const pen = createPen(cell);
  const random = seeded(5);
  paintRadial(pen, PIVOT, 18, [
    [0, ARC_BLUE, 0.7],
    [1, ARC_BLUE, 0],
  ]);
  for (const bearing of bearings(7))
    paintLightning(pen, random, bearing, [2, 15 + random() * 6], 0);
  paintRadial(pen, PIVOT, 7, [
    [0.35, WHITE, 1],
    [1, ARC_BLUE, 0],
  ]);
  return readPixels(pen);
}

/** A thin, ornate ring glyph, 96 units across, for additive use. */
export function paintNovaSigil(cell: Cell): ImageData {
  const pen = createPen(cell);
  const draw = (lines: readonly Shape[], width: number): void =>
    paintStrip(pen, trace(lines, 'open'), width, PERIWINKLE);
  const around = (count: number, line: Shape, first = 0): Shape[] =>
    bearings(count, first).map((bearing) => turn(line, bearing));
  paintRadial(pen, PIVOT, 46, [
    [0.55, PERIWINKLE, 0],
    [0.92, PERIWINKLE, 0.16],
    [1, PERIWINKLE, 0],
  ]);
  draw(around(6, arc(43, 6, 54)), 1.3);
  draw(around(6, shape('47.4 0, 43 2.8, 38.6 0, 43 -2.8, 47.4 0.01')), 0.8);
  draw([arc(35, 0, 360)], 0.6);
  const runes = ['37.6 -1.4, 40.4 0, 37.6 1.4', '37.6 0, 40.4 0', '37.6 1.2, 40.4 1.2, 38.4 -1.2'];
  [14, 22, 30, 38, 46].forEach((bearing, index) =>
    draw(around(6, shape(runes[index % 3]!), bearing), 0.45),
  );
  draw(around(12, [polar(35, 0), polar(35, 90)]), 0.4);
  draw(around(6, arc(21.6, 8, 52)), 0.7);
  return readPixels(pen);
}

/** A swirl of thunder cloud with lightning in it, 120 units across, for additive use. */
export function paintStorm(cell: Cell): ImageData {
  const pen = createPen(cell);
  const cloud = paintField(cell, 60, [0x2c3c9c, 0x5470d8, 0xa0bcff, 0xeaf4ff], (x, y, radius) => {
    const billow = flicker(x * 1.1, y * 1.1);
    const arms = 0.5 + 0.5 * Math.sin(5 * Math.atan2(y, x) + 19 * radius + 1.3 * billow);
    const body =
      smoothstepRange(1, 0.5, radius + 0.1 * billow) * smoothstepRange(0.06, 0.24, radius);
    return body * (0.24 + arms * (0.3 + 0.26 * Math.abs(billow)) * (1.3 - radius * 0.6));
  });
  pen.putImageData(cloud, 0, 0);
  const random = seeded(8);
  for (const bearing of [20, 95, 190, 250, 320])
    paintLightning(pen, random, bearing, [10, 50], -80);
  return readPixels(pen);
}

/** A forked, jagged line between two radii, whose bearing drifts by `curl` degrees on the way. */
function paintLightning(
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
  paintStrip(pen, trace([bolt], 'open'), 1.1, mix(ARC_BLUE, WHITE, 0.35));
}
