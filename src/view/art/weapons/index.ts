import { SPRITE_TARGETS } from '../../../engine/core/config/index.ts';
import { sprite } from '../recipe.ts';
import { paintBlade, paintDisc, paintScythe } from './blades.ts';
import { paintSingularity, paintSun } from './celestial.ts';
import { paintCorona, paintLens, paintMine } from './devices.ts';
import { paintArcNode, paintNovaSigil, paintPulseBolt, paintStorm } from './energy.ts';
import { paintCinder, paintFlame, paintWisp } from './fire.ts';
import { paintMeteor } from './meteor.ts';
import { paintMissile } from './missile.ts';
import { paintBomb, paintCluster, paintFlakShell, paintPellet, paintRailSlug } from './shots.ts';

/** What the player's weapons and fusions put in the world. */
export const WEAPON_SPRITES = {
  pulseBolt: sprite(37, 16, paintPulseBolt),
  pellet: sprite(16, 10, paintPellet),
  railSlug: sprite(53, 16, paintRailSlug),
  blade: sprite(40, 40, paintBlade),
  arcNode: sprite(48, 48, paintArcNode, SPRITE_TARGETS.soft),
  novaSigil: sprite(100, 100, paintNovaSigil, SPRITE_TARGETS.soft),
  mine: sprite(28, 28, paintMine),
  flakShell: sprite(22, 16, paintFlakShell),
  lens: sprite(38, 28, paintLens),
  flame: sprite(50, 34, paintFlame, SPRITE_TARGETS.soft),
  cinder: sprite(58, 58, paintCinder, SPRITE_TARGETS.soft),
  scythe: sprite(88, 74, paintScythe, SPRITE_TARGETS.soft),
  disc: sprite(28, 28, paintDisc),
  cluster: sprite(34, 34, paintCluster),
  meteor: sprite(64, 64, paintMeteor, SPRITE_TARGETS.soft),
  storm: sprite(122, 122, paintStorm, SPRITE_TARGETS.cloud),
  singularity: sprite(92, 92, paintSingularity, SPRITE_TARGETS.soft),
  corona: sprite(44, 32, paintCorona),
  bomb: sprite(30, 18, paintBomb),
  wisp: sprite(28, 21, paintWisp),
  sun: sprite(98, 98, paintSun, SPRITE_TARGETS.soft),
  missile: sprite(24, 16, paintMissile),
};
