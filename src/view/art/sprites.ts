import { BADGE_SPRITES } from './badges.ts';
import { BOSS_SPRITES } from './bosses/index.ts';
import { DIGIT_SPRITES } from './digits.ts';
import { ENEMY_SPRITES } from './enemies/index.ts';
import { FLASH_SPRITES } from './flashes.ts';
import { HULL_SPRITES } from './hulls/index.ts';
import { LOOT_SPRITES } from './loot/index.ts';
import { MARKER_SPRITES } from './markers.ts';
import { MISSION_SPRITES } from './missions/index.ts';
import { ROCK_SPRITES } from './rock/index.ts';
import { WEAPON_SPRITES } from './weapons/index.ts';
import { WORLD_SPRITES } from './world/index.ts';

/** Every sprite in the atlas. */
export const SPRITES = {
  ...HULL_SPRITES,
  ...ENEMY_SPRITES,
  ...BOSS_SPRITES,
  ...WEAPON_SPRITES,
  ...LOOT_SPRITES,
  ...DIGIT_SPRITES,
  ...ROCK_SPRITES,
  ...WORLD_SPRITES,
  ...MISSION_SPRITES,
  ...MARKER_SPRITES,
  ...FLASH_SPRITES,
  ...BADGE_SPRITES,
};
