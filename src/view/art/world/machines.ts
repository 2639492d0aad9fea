// The machines that stand at sites.

import { SITES } from '../../../game/content/sites.ts';
import { GEM_COLOR } from '../../../game/loot/salvage.ts';
import { type Cell, createPen, readPixels } from '../kit/cell.ts';
import { css, INK, mix, WHITE } from '../kit/color.ts';
import { Craft } from '../kit/craft.ts';
import { arc, band, bearings, cog, polygon, slab, spoke } from '../kit/figures.ts';
import { solarWing } from '../kit/fittings.ts';
import { paintRadial } from '../kit/glow.ts';
import { ARMOUR, BRASS, HOLLOW, STEEL, STRUCTURE } from '../kit/materials.ts';
import { seeded } from '../kit/noise.ts';
import { saturate } from '../kit/ramp.ts';
import { disc, PIVOT, type Point, polar, shape, trace, turn } from '../kit/shape.ts';

const BALL = { radius: 36, rows: 11, tilt: 0.5 };
const COPPER = { ...STEEL, color: 0xd08a50 };

/** A repair station, 84 units across: four tanks round a cross. */
export function paintRepairStation(cell: Cell): ImageData {
  const craft = new Craft(cell, SITES.regen.color);
  for (const bearing of [45, 135]) solarWing(craft, bearing, 22, 42, 11);
  craft.plate(band(24, 27, 0, 180), STRUCTURE);
  for (const bearing of [0, 90, 180]) {
    craft.plate(turn(slab(14, -6, 37, 6, 4), bearing), { ...ARMOUR, camber: 1 });
    craft.plate(turn(slab(23, -3, 33, 3, 1.5), bearing), STRUCTURE);
    craft.strip(spoke(25, 31, bearing), 2);
  }
  craft.plate(polygon(8, 21, 22.5), ARMOUR);
  craft.plate(disc(PIVOT, 15.5), { ...STRUCTURE, color: 0x0c4028, rim: 0.7 });
  craft.strip('-8 0, 8 0', 5);
  craft.strip('0 0.1, 0 8', 5);
  return craft.finish();
}

/** A coil on three feet, 56 units across. */
export function paintCoil(cell: Cell): ImageData {
  const craft = new Craft(cell, SITES.pylons.color);
  for (const bearing of [0, 120]) {
    craft.plate(turn(shape('28 0, 25 5.6, 20 4, 10 6, 10 0'), bearing), STEEL);
    craft.strip(spoke(20, 24, bearing), 1.2);
  }
  craft.plate(disc(PIVOT, 18), { ...STRUCTURE, rim: 0.6 });
  craft.plate(disc(PIVOT, 15), COPPER);
  for (const bearing of bearings(24).slice(0, 13)) craft.seam(spoke(9, 15, bearing), 0.5);
  craft.plate(disc(PIVOT, 10), HOLLOW);
  craft.plate(disc(PIVOT, 6.6), { ...ARMOUR, camber: 1.2 });
  return craft.finish();
}

/** A braced crate, 40 units across. */
export function paintCrate(cell: Cell): ImageData {
  const craft = new Craft(cell, SITES.depot.color);
  craft.plate(slab(-18, -18, 18, 18, 3), { ...STEEL, color: 0xb0702c, camber: 0.3, bevel: 1.4 });
  for (const x of [-9, -3, 3, 9]) craft.seam(`${x} 0, ${x} 14`, 0.5);
  for (const bearing of [45, 135]) {
    craft.plate(turn(slab(4, -2, 20, 2), bearing), STRUCTURE);
    craft.plate(turn(shape('25 0, 25 2.6, 19 8.6, 15.6 5, 18 0'), bearing), STEEL);
  }
  craft.plate(polygon(6, 8), STRUCTURE);
  craft.strip([...arc(4.4, 0, 180)], 1.3);
  craft.strip('-4 15.6, 4 15.6', 0.9);
  return craft.finish();
}

/** A piece of salvage: a brass nut, 20 units across. */
export function paintSalvage(cell: Cell): ImageData {
  const craft = new Craft(cell, GEM_COLOR);
  craft.plate(polygon(6, 10), { ...BRASS, bevel: 1.8, camber: 0.4, rim: 0.4 });
  craft.plate(disc(PIVOT, 5.6), { ...BRASS, color: 0xffe9a8 });
  craft.plate(disc(PIVOT, 3.6), HOLLOW);
  return craft.finish();
}

/** A ball of mirrors, 72 units across. */
export function paintDiscoBall(cell: Cell): ImageData {
  const pen = createPen(cell);
  const random = seeded(8);
  const onBall = (latitude: number, longitude: number): Point & { z: number } => {
    const y = -Math.cos(latitude);
    const z = Math.sin(latitude) * Math.cos(longitude);
    return {
      x: BALL.radius * Math.sin(latitude) * Math.sin(longitude),
      y: BALL.radius * (y * Math.cos(BALL.tilt) + z * Math.sin(BALL.tilt)),
      z: z * Math.cos(BALL.tilt) - y * Math.sin(BALL.tilt),
    };
  };
  pen.fillStyle = pen.strokeStyle = css(INK);
  pen.lineWidth = 0.7;
  pen.fill(trace([polygon(40, BALL.radius + 1)]));
  const step = Math.PI / BALL.rows;
  for (let top = 0; top < Math.PI - step / 2; top += step) {
    const count = Math.round(2 * BALL.rows * Math.sin(top + step / 2));
    for (let i = 0; i < count; i++) {
      const left = (2 * Math.PI * i) / count + top;
      const right = left + (2 * Math.PI) / count;
      const { x, y, z } = onBall(top + step / 2, (left + right) / 2);
      if (z < 0) continue;
      const light = saturate(
        0.2 + 0.3 * z - (0.35 * (x + y)) / BALL.radius + 0.7 * (random() - 0.5),
      );
      const hue = mix(0x40c8ff, 0xe060ff, saturate(0.5 + (0.6 * (x - y)) / BALL.radius));
      const tile = trace([
        [
          onBall(top, left),
          onBall(top, right),
          onBall(top + step, right),
          onBall(top + step, left),
        ],
      ]);
      pen.fillStyle = css(
        light < 0.5 ? mix(0x141838, hue, 0.15 + 1.3 * light) : mix(hue, WHITE, 2 * light - 1),
      );
      pen.fill(tile);
      pen.stroke(tile);
    }
  }
  paintRadial(pen, PIVOT, BALL.radius + 1, [
    [0.7, INK, 0],
    [0.93, SITES.disco.color, 0.2],
    [1, SITES.disco.color, 0.9],
  ]);
  return readPixels(pen);
}

function medal(cell: Cell): Craft {
  const craft = new Craft(cell, SITES.event.color, 'free');
  craft.plate(polygon(6, 28, 30), { ...BRASS, bevel: 1.6 });
  craft.plate(polygon(6, 23, 30), STRUCTURE);
  return craft;
}

/** The emblem of a level: chevrons that point up, 56 units across. */
export function paintLevelPrize(cell: Cell): ImageData {
  const craft = medal(cell);
  for (const y of [-16, -4])
    craft.plate(`0 ${y}, 13 ${y + 11}, 13 ${y + 18}, 0 ${y + 7.5}, -13 ${y + 18}, -13 ${y + 11}`, {
      ...ARMOUR,
      color: 0x7dffe0,
      rim: 0.5,
    });
  return craft.finish();
}

/** The emblem of a purge: a blast, 56 units across. */
export function paintPurgePrize(cell: Cell): ImageData {
  const craft = medal(cell);
  craft.plate(cog(12, 9, 19), { ...ARMOUR, color: 0xffe9b0, rim: 0.4 });
  craft.core(PIVOT, 6);
  return craft.finish();
}

/** The wheel of fortune, 56 units across. */
export function paintWheelPrize(cell: Cell): ImageData {
  const craft = new Craft(cell, SITES.event.color, 'free');
  const colors = [0x35dcff, 0xf4f0ff, 0xb070ff, 0xffc53d];
  craft.plate(polygon(32, 27), BRASS);
  for (const [i, bearing] of bearings(8).entries()) {
    craft.plate(band(4, 22, bearing, bearing + 45), {
      ...ARMOUR,
      color: colors[i % colors.length]!,
      camber: 0.3,
    });
    craft.core(polar(24.4, bearing), 1.3);
  }
  craft.plate(disc(PIVOT, 6), BRASS);
  return craft.finish();
}
