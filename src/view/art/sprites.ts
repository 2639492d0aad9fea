import { SPRITE_TARGETS } from '../../engine/core/config/index.ts';
import { BADGES, paintBadge } from './badges.ts';
import { BOSS_SPRITES } from './bosses/index.ts';
import { paintArtifactBox, paintWeaponBox } from './boxes.ts';
import { DIGIT_SPRITES } from './digits.ts';
import { ENEMY_SPRITES } from './enemies/index.ts';
import { paintFireball, paintFlare } from './flashes.ts';
import { HULL_SPRITES } from './hulls/index.ts';
import { paintAlert, paintArrow, paintBar, paintMedallion, paintPylon } from './markers.ts';
import { MISSION_SPRITES } from './missions/index.ts';
import { PICKUP_SPRITES } from './pickups.ts';
import { paintGem, paintStar } from './prizes.ts';
import { sprite } from './recipe.ts';
import { ROCK_SPRITES } from './rock/index.ts';
import { WEAPON_SPRITES } from './weapons/index.ts';
import { WORLD_SPRITES } from './world/index.ts';

/** Every sprite in the atlas. */
export const SPRITES = {
  ...HULL_SPRITES,
  ...ENEMY_SPRITES,
  ...BOSS_SPRITES,
  ...WEAPON_SPRITES,
  ...PICKUP_SPRITES,
  ...DIGIT_SPRITES,
  ...ROCK_SPRITES,
  ...WORLD_SPRITES,
  ...MISSION_SPRITES,
  gem: sprite(13, 18, paintGem),
  star: sprite(61, 61, paintStar),
  weaponBox: sprite(48, 40, paintWeaponBox),
  artifactBox: sprite(48, 48, paintArtifactBox),
  pylon: sprite(32, 32, paintPylon),
  arrow: sprite(32, 32, paintArrow),
  medallion: sprite(66, 66, paintMedallion),
  alert: sprite(37, 34, paintAlert),
  bar: sprite(50, 10, paintBar),
  flare: sprite(64, 64, paintFlare),
  fireball: sprite(96, 96, paintFireball, SPRITE_TARGETS.soft),
  badgeSwift: sprite(21, 21, (cell) => paintBadge(cell, BADGES.swift)),
  badgeWarded: sprite(21, 21, (cell) => paintBadge(cell, BADGES.warded)),
  badgeVolatile: sprite(21, 21, (cell) => paintBadge(cell, BADGES.volatile)),
  badgeRegenerating: sprite(21, 21, (cell) => paintBadge(cell, BADGES.regenerating)),
  badgeCommander: sprite(21, 21, (cell) => paintBadge(cell, BADGES.commander)),
  badgeBarbed: sprite(21, 21, (cell) => paintBadge(cell, BADGES.barbed)),
};
