import { CONTENT_SPRITES } from '../../content/looks.ts';
import { ARMOUR_SPRITES } from './armour.ts';
import { BADGE_SPRITES } from './badges.ts';
import { DIGIT_SPRITES } from './digits.ts';
import { FLASH_SPRITES } from './flashes.ts';
import { LOOT_SPRITES } from './loot/index.ts';
import { MARKER_SPRITES } from './markers.ts';
import { MISSION_SPRITES } from './missions/index.ts';
import { POOL_SPRITES } from './pool.ts';
import { ROCK_SPRITES } from './rock/index.ts';
import { WORLD_SPRITES } from './world/index.ts';

/** Every sprite in the atlas. */
export const SPRITES = {
  ...CONTENT_SPRITES,
  ...LOOT_SPRITES,
  ...DIGIT_SPRITES,
  ...ROCK_SPRITES,
  ...WORLD_SPRITES,
  ...MISSION_SPRITES,
  ...MARKER_SPRITES,
  ...FLASH_SPRITES,
  ...BADGE_SPRITES,
  ...ARMOUR_SPRITES,
  ...POOL_SPRITES,
};
