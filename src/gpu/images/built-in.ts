// Images that effects can use with no file: white, so that a particle's colour tints them.

import type { Pixels } from './sheet.ts';

/** The opacity at a point of -1..1 each way, with +x ahead; or that and a shade of grey. */
type Painter = (x: number, y: number, r: number) => number | [number, number];

/** What the name of every built-in image starts with. */
export const BUILT_IN = 'builtin:';

const SIDE = 96;
const PIXEL = 2 / SIDE;

const unit = (value: number): number => Math.min(1, Math.max(0, value));
const smooth = (value: number): number => unit(value) ** 2 * (3 - 2 * unit(value));
/** 1 inside and 0 outside an edge that lies `distance` away. */
const inside = (distance: number): number => unit(-distance / PIXEL);

function lattice(x: number, y: number): number {
  const bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1);
  return (Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d) >>> 8) / 2 ** 24;
}

/** Four octaves of smooth noise, in about -0.5..0.5. */
function clouds(x: number, y: number, seed: number): number {
  let sum = 0;
  for (let scale = 1; scale <= 8; scale *= 2) {
    const [u, v] = [2 * scale * x + 31.7 * seed, 2 * scale * y + 7.3 * scale];
    const [i, j] = [Math.floor(u), Math.floor(v)];
    const row = (at: number): number =>
      lattice(i, at) + (lattice(i + 1, at) - lattice(i, at)) * smooth(u - i);
    sum += (row(j) + (row(j + 1) - row(j)) * smooth(v - j) - 0.5) / scale ** 0.85;
  }
  return 0.7 * sum;
}

const smoke =
  (seed: number): Painter =>
  (x, y, r) => {
    const billow = clouds(x, y, seed);
    const lit = 0.82 + 1.1 * (billow - clouds(x - 0.1, y - 0.1, seed)) + 0.2 * billow;
    return [smooth(1.15 - 1.35 * r + billow) * smooth(4 * (1 - r)), lit];
  };

function flake(x: number, y: number, r: number): number {
  const angle = Math.abs(((Math.atan2(y, x) + 6.5 * (Math.PI / 3)) % (Math.PI / 3)) - Math.PI / 6);
  const [along, across] = [r * Math.cos(angle), r * Math.sin(angle)];
  const twig = (at: number, length: number): number =>
    Math.max(Math.abs(along - at - 0.6 * across) - 0.06, across - length);
  return inside(Math.max(Math.min(across - 0.055, twig(0.36, 0.24), twig(0.64, 0.17)), r - 0.96));
}

/** A window's reflection in a sphere, on the side where `toward` is least. */
const shine = (toward: number, r: number): number =>
  smooth(1.4 - 18 * Math.abs(r - 0.7)) * smooth(7 * (-toward / r - 1.24));

const PAINTERS: Record<string, Painter> = {
  dot: (_x, _y, r) => 1 - r * r,
  glow: (_x, _y, r) => unit(1 - r) ** 2 * (0.3 + 0.7 * Math.exp(-5 * r * r)),
  disc: (_x, _y, r) => inside(r - 1),
  ring: (_x, _y, r) => smooth((1 - r) / 0.06) * unit(r / 0.94) ** 12,
  square: () => 1,
  star: (x, y, r) => unit(1 - r) * (Math.exp(-75 * Math.abs(x * y)) + 0.4 * Math.exp(-9 * r * r)),
  ray: (x, y) => smooth(1 - Math.abs(y)) ** 2 * smooth(3.5 * (x + 1)) * (0.6 - 0.6 * x) ** 2,
  flake,
  smoke1: smoke(1),
  smoke2: smoke(2),
  smoke3: smoke(3),
  flame(x, y) {
    const back = unit((1 - x) / 2);
    const width = 2 * back ** 1.3 * Math.sqrt(1 - back);
    const bent = y + 0.2 * (1 - back) * Math.sin(5 * x);
    const wisps = 0.75 + 1.3 * clouds(0.5 * x, 1.6 * bent, 4);
    return smooth(1.5 * wisps * (1 - Math.abs(bent) / (width + 1e-3))) * smooth(2 * (1 - back));
  },
  shard: (x, y) => [
    inside(Math.max(0.45 * x + y - 0.4, 0.3 * x - y - 0.36, -x + 0.5 * y - 0.75, -x - y - 1)),
    y < 0.15 * x ? 1 : 0.6,
  ],
  petal: (x, y) => [
    inside(Math.abs(y) - 0.62 * unit(1 - x * x) ** 0.7 * (1 + 0.4 * x) + PIXEL / 2) *
      inside(x - 0.78 - 1.2 * Math.abs(y)),
    0.93 + 0.1 * x,
  ],
  bubble: (x, y, r) =>
    inside(r - 1) * (0.05 + 0.8 * r ** 9 + shine(x + y, r) + 0.4 * shine(-x - y, r)),
};

/** The names of the built-in images. */
export const BUILT_IN_IMAGES: readonly string[] = Object.keys(PAINTERS).map((id) => BUILT_IN + id);

/** Throws if there is none of that name. */
export function paintBuiltIn(name: string): Pixels {
  if (!BUILT_IN_IMAGES.includes(name))
    throw new Error(
      `No built-in image is named "${name}". There are: ${BUILT_IN_IMAGES.join(', ')}`,
    );
  const paint = PAINTERS[name.slice(BUILT_IN.length)]!;
  const data = new Uint8ClampedArray(4 * SIDE * SIDE);
  for (let i = 0; i < SIDE * SIDE; i++) {
    const x = ((i % SIDE) + 0.5) * PIXEL - 1;
    const y = (Math.floor(i / SIDE) + 0.5) * PIXEL - 1;
    const painted = paint(x, y, Math.sqrt(x * x + y * y));
    const shade = typeof painted === 'number' ? 1 : painted[1];
    data[4 * i] = data[4 * i + 1] = data[4 * i + 2] = 255 * shade;
    data[4 * i + 3] = 255 * (typeof painted === 'number' ? painted : painted[0]);
  }
  return { width: SIDE, height: SIDE, data };
}
