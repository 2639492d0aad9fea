import { SPRITE_TARGETS } from '../../../engine/core/config/index.ts';
import { sprite } from '../recipe.ts';
import { paintAnvil } from './anvil.ts';
import { paintDart } from './dart.ts';
import { paintHalo } from './halo.ts';
import { paintHarrier } from './harrier.ts';
import { paintKestrel } from './kestrel.ts';
import { paintManta } from './manta.ts';

/** The player's hulls, each with a surface map. */
export const HULL_SPRITES = {
  kestrel: sprite(64, 52, paintKestrel, SPRITE_TARGETS.hull),
  dart: sprite(64, 40, paintDart, SPRITE_TARGETS.hull),
  anvil: sprite(74, 60, paintAnvil, SPRITE_TARGETS.hull),
  halo: sprite(58, 58, paintHalo, SPRITE_TARGETS.hull),
  manta: sprite(74, 72, paintManta, SPRITE_TARGETS.hull),
  harrier: sprite(64, 58, paintHarrier, SPRITE_TARGETS.hull),
};
