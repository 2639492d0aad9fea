import { smoothstepRange, SPRITE_TARGETS } from '../../engine/index.ts';
import type { Cell } from './kit/cell.ts';
import { paintWhite } from './kit/field.ts';
import { cloudTile, tileIndex } from './kit/noise.ts';
import { sprite } from './recipe.ts';

const FLARE_RADIUS = 32;
const FIREBALL_RADIUS = 48;
/** Noise pixels from the fireball's centre to its edge. */
const NOISE_SPAN = 150;

/** A white four-point diffraction star, 64 units across, for additive use. */
function paintFlare(cell: Cell): ImageData {
  const spike = (along: number, across: number): number => {
    const left = Math.max(0, 1 - Math.abs(along));
    const offset = across / (0.01 + 0.035 * left * left);
    return Math.abs(offset) > 4 ? 0 : (1.3 * left * Math.sqrt(left)) / (1 + offset * offset) ** 2;
  };
  return paintWhite(cell, FLARE_RADIUS, (x, y, radius) => {
    const halo = smoothstepRange(0.85, 0, radius) / (0.7 + 70 * radius * radius);
    return halo + spike(x, y) + spike(y, x);
  });
}

/** A white, ragged, billowing cloud, 96 units across, for additive use. */
function paintFireball(cell: Cell): ImageData {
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
    const body = smoothstepRange(0.84, 0.4, radius - 0.36 * billow + 0.04);
    const heart = smoothstepRange(0.75, 0, radius);
    // Deep creases run right into the heart, so that even a bright one is never a flat disc.
    const puff = smoothstepRange(0, 0.75, billow);
    return (
      (body * (0.1 + 0.62 * puff) + heart * (0.22 + 0.2 * puff)) * smoothstepRange(1, 0.85, radius)
    );
  });
}

/** The soft lights of hits and explosions. */
export const FLASH_SPRITES = {
  flare: sprite(64, 64, paintFlare),
  fireball: sprite(96, 96, paintFireball, SPRITE_TARGETS.soft),
};
