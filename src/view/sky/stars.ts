import { mulberry32, TAU } from '../../engine/index.ts';
import type { Easel } from '../easel.ts';
import { Stamp } from '../stamp.ts';

/** The stars repeat over a tile of this size, which is wider and taller than any view. */
const TILE = 2000;
/** World units that the nearest star is drawn out over, at the height of a warp. */
const LONGEST_STREAK = 420;
const NEAREST = 0.17;
/** The width of the flare on a bright star. */
const FLARE = 32;

const stamp = new Stamp();
const scatter = mulberry32(7);
const STARS = Array.from({ length: 1100 }, (_, index) => ({
  x: scatter() * TILE,
  y: scatter() * TILE,
  /** The share of the camera's movement by which it shifts. */
  depth: 0.01 + (NEAREST - 0.01) * scatter() ** 3,
  magnitude: scatter() ** 5,
  index,
  phase: scatter() * TAU,
}));

/** The copy of a repeating coordinate that is nearest to the middle of the view. */
function nearest(coordinate: number, tile: number): number {
  return coordinate - tile * Math.round(coordinate / tile);
}

/** The stars, in some colours. In a warp they are streaks. */
export function drawStars(easel: Easel, colors: readonly number[]): void {
  const { stars, camera, time } = easel.frame;
  const { warp } = easel;
  const { width, height } = easel.frame.view;
  stamp.faceX = warp.alongX;
  stamp.faceY = warp.alongY;
  for (const star of STARS) {
    const x = nearest(star.x - (camera.x + warp.x) * star.depth, TILE);
    const y = nearest(star.y - (camera.y + warp.y) * star.depth, TILE);
    const streak = LONGEST_STREAK * warp.speed * (0.1 + star.depth / NEAREST);
    if (2 * Math.abs(x) > width + streak + FLARE || 2 * Math.abs(y) > height + streak + FLARE)
      continue;
    const twinkle = 0.85 + 0.15 * Math.sin(time * 1.3 + star.phase);
    stamp.x = x;
    stamp.y = y;
    stamp.across = 2.6 + 2.6 * star.magnitude;
    stamp.along = stamp.across + streak / 2;
    stamp.color = colors[star.index % colors.length]!;
    stamp.gain = (0.5 + 1.3 * star.magnitude + 3 * warp.speed * star.depth) * twinkle;
    stamp.glow(stars);
    if (star.magnitude <= 0.85) continue;
    stamp.along = stamp.across = 0.5 * twinkle;
    stamp.gain = 0.55 * (1 - warp.speed);
    stamp.image(stars, easel.sprites.flare);
    stars.facing(1, 0).cover(0);
  }
}
