import { SPRITE_TARGETS } from '../../../engine/core/config/index.ts';
import type { Painter } from '../kit/cell.ts';
import type { Shape } from '../kit/shape.ts';
import { paintSign } from '../kit/sign.ts';
import { sprite, type SpriteRecipe } from '../recipe.ts';
import { paintDiscoBall } from './disco-ball.ts';
import * as lights from './lights.ts';
import * as machines from './machines.ts';
import { paintLevelPrize, paintPurgePrize, paintWheelPrize } from './ring-prizes.ts';
import { SIGNS } from './signs.ts';
import { paintCalyx, paintJellyfish, paintPetal } from './wildlife.ts';
import * as wrecks from './wrecks.ts';

const { boss, cloud, soft } = SPRITE_TARGETS;
const LIGHT_SIDE = 2 * lights.LIGHT_RADIUS + 4;

const light = (paint: Painter, density: number): SpriteRecipe =>
  sprite(LIGHT_SIDE, LIGHT_SIDE, paint, density);
const sign = (shapes: readonly Shape[], density?: number): SpriteRecipe =>
  sprite(24, 24, (cell) => paintSign(cell, shapes), density);
const junk = (index: number): SpriteRecipe =>
  sprite(48, 48, (cell) => wrecks.paintJunk(cell, index));

/** All that stands in a chunk but its rocks, and the lights and signs that places share. */
export const WORLD_SPRITES = {
  hulk: sprite(214, 214, wrecks.paintHulk, boss),
  outpost: sprite(218, 204, wrecks.paintOutpost, boss),
  junk0: junk(0),
  junk1: junk(1),
  junk2: junk(2),
  junk3: junk(3),
  satellite: sprite(50, 80, wrecks.paintSatellite, cloud),
  shard: sprite(76, 44, wrecks.paintShard, cloud),
  buoy: sprite(64, 26, wrecks.paintBuoy, cloud),

  repairStation: sprite(80, 80, machines.paintRepairStation),
  coil: sprite(61, 58, machines.paintCoil),
  crate: sprite(44, 44, machines.paintCrate),
  salvage: sprite(24, 22, machines.paintSalvage),
  discoBall: sprite(77, 77, paintDiscoBall),
  levelPrize: sprite(53, 61, paintLevelPrize),
  purgePrize: sprite(53, 61, paintPurgePrize),
  wheelPrize: sprite(58, 58, paintWheelPrize),
  jellyfish: sprite(56, 66, paintJellyfish),
  petal: sprite(34, 22, paintPetal),
  calyx: sprite(64, 64, paintCalyx),

  vortex: light(lights.paintVortex, soft),
  puddle: light(lights.paintPuddle, soft),
  sweep: light(lights.paintSweep, cloud),
  dome: light(lights.paintDome, 3),
  mesh: light(lights.paintMesh, cloud),
  runes: light(lights.paintRunes, 3),
  stream: sprite(64, 64, lights.paintStream, soft),

  furySigil: sign(SIGNS.fury, 6),
  hasteSigil: sign(SIGNS.haste, 6),
  ironSigil: sign(SIGNS.iron, 6),
  greedSigil: sign(SIGNS.greed, 6),
  raid: sign(SIGNS.raid),
  bracket: sign(SIGNS.bracket),
};
