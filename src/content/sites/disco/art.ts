import { clamp } from '../../../engine/index.ts';
import { type Cell, createPen, readPixels } from '../../../view/art/kit/cell.ts';
import { css, INK, WHITE } from '../../../view/art/kit/color.ts';
import { polygon } from '../../../view/art/kit/figures.ts';
import { paintRadial } from '../../../view/art/kit/glow.ts';
import { seeded } from '../../../view/art/kit/noise.ts';
import { PIVOT, type Point, trace } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mixColor } from '../../../view/color.ts';
import { disco } from './rules.ts';

const BALL = { radius: 36, rows: 11, tilt: 0.5 };

/** A ball of mirrors, 72 units across. */
function paintDiscoBall(cell: Cell): ImageData {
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
      const light = clamp(
        0.2 + 0.3 * z - (0.35 * (x + y)) / BALL.radius + 0.7 * (random() - 0.5),
        0,
        1,
      );
      const hue = mixColor(0x40c8ff, 0xe060ff, clamp(0.5 + (0.6 * (x - y)) / BALL.radius, 0, 1));
      const tile = trace([
        [
          onBall(top, left),
          onBall(top, right),
          onBall(top + step, right),
          onBall(top + step, left),
        ],
      ]);
      pen.fillStyle = css(
        light < 0.5
          ? mixColor(0x141838, hue, 0.15 + 1.3 * light)
          : mixColor(hue, WHITE, 2 * light - 1),
      );
      pen.fill(tile);
      pen.stroke(tile);
    }
  }
  paintRadial(pen, PIVOT, BALL.radius + 1, [
    [0.7, INK, 0],
    [0.93, disco.color, 0.2],
    [1, disco.color, 0.9],
  ]);
  return readPixels(pen);
}

export const sprites = {
  discoBall: sprite(77, 77, paintDiscoBall),
};
