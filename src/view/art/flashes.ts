import type { Cell } from './kit/cell.ts';
import { cloudTile, tileIndex } from './kit/noise.ts';
import { smoothstep } from './kit/ramp.ts';

const FLARE_RADIUS = 32;
const FIREBALL_RADIUS = 48;
/** Noise pixels from the fireball's centre to its edge. */
const NOISE_SPAN = 150;

/** A white four-point diffraction star, 64 units across, for additive use. */
export function paintFlare(cell: Cell): ImageData {
  const spike = (along: number, across: number): number => {
    const left = Math.max(0, 1 - Math.abs(along));
    const offset = across / (0.01 + 0.035 * left * left);
    return Math.abs(offset) > 4 ? 0 : (1.3 * left * Math.sqrt(left)) / (1 + offset * offset) ** 2;
  };
  return paintWhite(cell, FLARE_RADIUS, (x, y, radius) => {
    const halo = smoothstep(0.85, 0, radius) / (0.7 + 70 * radius * radius);
    return halo + spike(x, y) + spike(y, x);
  });
}

/** A white, ragged, billowing cloud, 96 units across, for additive use. */
export function paintFireball(cell: Cell): ImageData {
  const large = cloudTile(33, [
    [4, 1],
    [8, 0.5],
  ]);
  const small = cloudTile(22, [
    [8, 1],
    [16, 0.6],
    [32, 0.3],
    [64, 0.12],
  ]);
  return paintWhite(cell, FIREBALL_RADIUS, (x, y, radius) => {
    // Noise is read through more noise, which curls its creases into billows.
    const straight = tileIndex(Math.floor(x * NOISE_SPAN), Math.floor(y * NOISE_SPAN));
    const i = tileIndex(
      Math.floor(x * NOISE_SPAN + 7 * small[straight]!),
      Math.floor(y * NOISE_SPAN + 12 * large[straight]!),
    );
    const billow = 0.6 * Math.abs(large[i]!) + 0.4 * Math.abs(small[i]!);
    const body = smoothstep(0.84, 0.4, radius - 0.36 * billow + 0.04);
    const heart = smoothstep(0.75, 0, radius);
    // Deep creases run right into the heart, so that even a bright one is never a flat disc.
    const puff = smoothstep(0, 0.75, billow);
    return (body * (0.1 + 0.62 * puff) + heart * (0.22 + 0.2 * puff)) * smoothstep(1, 0.85, radius);
  });
}

/** A white disc whose opacity is a function of position and distance, in shares of `reach`. */
function paintWhite(
  { width, height, density }: Cell,
  reach: number,
  opacity: (x: number, y: number, radius: number) => number,
): ImageData {
  const image = new ImageData(width, height);
  const data = image.data.fill(255);
  for (let row = 0; row < height; row++) {
    const y = (row + 0.5 - height / 2) / (density * reach);
    for (let column = 0; column < width; column++) {
      const x = (column + 0.5 - width / 2) / (density * reach);
      const radius = Math.sqrt(x * x + y * y);
      data[(row * width + column) * 4 + 3] = radius < 1 ? 255 * opacity(x, y, radius) : 0;
    }
  }
  return image;
}
