import { DENSITY, sprite } from '../recipe.ts';
import { paintAnvil } from './anvil.ts';
import { paintDart } from './dart.ts';
import { paintHalo } from './halo.ts';
import { paintHarrier } from './harrier.ts';
import { paintKestrel } from './kestrel.ts';
import { paintManta } from './manta.ts';

/** The player's hulls, each with a surface map. */
export const HULL_SPRITES = {
  kestrel: sprite(64, 52, paintKestrel, DENSITY.hull),
  dart: sprite(64, 40, paintDart, DENSITY.hull),
  anvil: sprite(74, 60, paintAnvil, DENSITY.hull),
  halo: sprite(58, 58, paintHalo, DENSITY.hull),
  manta: sprite(74, 72, paintManta, DENSITY.hull),
  harrier: sprite(64, 58, paintHarrier, DENSITY.hull),
};
