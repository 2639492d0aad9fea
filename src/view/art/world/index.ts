import { SPRITE_TARGETS } from '../../../engine/index.ts';
import type { Painter } from '../kit/cell.ts';
import { sprite, type SpriteRecipe } from '../recipe.ts';
import * as floaters from './floaters.ts';
import * as lights from './lights.ts';
import { paintLevelPrize, paintPurgePrize, paintWheelPrize } from './ring-prizes.ts';
import { paintSalvage } from './salvage.ts';
import { sign, SIGNS } from './signs.ts';

const { cloud, soft } = SPRITE_TARGETS;
const LIGHT_SIDE = 2 * lights.LIGHT_RADIUS + 4;

const light = (paint: Painter, density: number): SpriteRecipe =>
  sprite(LIGHT_SIDE, LIGHT_SIDE, paint, density);

/** The scenery, and the lights and signs that places share. */
export const WORLD_SPRITES = {
  satellite: sprite(50, 80, floaters.paintSatellite, cloud),
  shard: sprite(76, 44, floaters.paintShard, cloud),
  buoy: sprite(64, 26, floaters.paintBuoy, cloud),

  salvage: sprite(24, 22, paintSalvage),
  levelPrize: sprite(53, 61, paintLevelPrize),
  purgePrize: sprite(53, 61, paintPurgePrize),
  wheelPrize: sprite(58, 58, paintWheelPrize),

  vortex: light(lights.paintVortex, soft),
  puddle: light(lights.paintPuddle, soft),
  sweep: light(lights.paintSweep, cloud),
  dome: light(lights.paintDome, 3),
  mesh: light(lights.paintMesh, cloud),
  runes: light(lights.paintRunes, 3),
  stream: sprite(64, 64, lights.paintStream, soft),

  raid: sign(SIGNS.raid),
  bounty: sign(SIGNS.bounty),
  bracket: sign(SIGNS.bracket),
};
