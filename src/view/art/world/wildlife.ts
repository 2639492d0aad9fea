import { SITES } from '../../../game/content/sites.ts';
import { type Cell, createPen, readPixels } from '../kit/cell.ts';
import { css, mix, WHITE } from '../kit/color.ts';
import { Craft } from '../kit/craft.ts';
import { bearings, cog } from '../kit/figures.ts';
import { paintRadial, paintStrip } from '../kit/glow.ts';
import { plating } from '../kit/materials.ts';
import { disc, PIVOT, polar, shape, trace } from '../kit/shape.ts';

/** The glassy bell of a jellyfish, 60 units across, which swims toward +x. */
export function paintJellyfish(cell: Cell): ImageData {
  const { color } = SITES.shoal;
  const pen = createPen(cell);
  const bell = trace([
    shape('25 0, ~24 25, -6 29, ~-14 30, -13 24, ~-20 21, -15 15, ~-22 10, -16 5, ~-19 3, -19 0'),
  ]);
  pen.save();
  pen.clip(bell);
  paintRadial(pen, { x: -8, y: 0 }, 36, [
    [0, 0x1c1c6c, 0.8],
    [0.55, mix(0x102860, color, 0.25), 0.75],
    [0.85, color, 0.7],
    [1, WHITE, 0.8],
  ]);
  pen.lineWidth = 0.6;
  pen.strokeStyle = css(color, 0.55);
  for (const y of [-24, -15, -5, 5, 15, 24])
    pen.stroke(trace([shape(`23 ${y / 8}, ~12 ${y}, -16 ${y}`)], 'open'));
  for (const bearing of bearings(4, 45)) {
    const { x, y } = polar(6.4, bearing);
    paintRadial(pen, { x: x + 3, y }, 6, [
      [0.2, 0xe8a0ff, 0.1],
      [0.6, 0xf0c8ff, 0.9],
      [1, 0xb070ff, 0],
    ]);
  }
  pen.restore();
  paintStrip(pen, bell, 0.8, color);
  paintStrip(pen, trace([shape('19 -8, ~16 -18, 6 -22')], 'open'), 1, WHITE);
  return readPixels(pen);
}

/** One petal of a blossom, 30 units long, whose root is at -x. */
export function paintPetal(cell: Cell): ImageData {
  const craft = new Craft(cell, 0xffc8f4);
  const { enamel } = plating(0xb868e0);
  craft.plate('15 0, ~9 3, 7 7, ~-4 12, -15 0', { ...enamel, rim: 0.7, camber: 1 });
  craft.plate('7 0, ~-3 7, -15 0', { ...enamel, color: 0xf0b8f0, bevel: 0.2 });
  craft.seam('-12 0, 11 0', 0.25);
  return craft.finish();
}

/** The leaves and the glowing heart of a blossom, 60 units across. */
export function paintCalyx(cell: Cell): ImageData {
  const craft = new Craft(cell, SITES.garden.color);
  const { enamel, shell } = plating(0x3c9a58);
  craft.plate(cog(5, 13, 30), { ...shell, color: 0x14452c, rim: 0.5 });
  craft.plate(cog(10, 12, 20), enamel);
  craft.plate(disc(PIVOT, 9), shell);
  for (const bearing of [0, 72, 144]) craft.core(polar(5.4, bearing), 2.2);
  return craft.finish();
}
