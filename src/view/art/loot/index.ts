import { sprite } from '../recipe.ts';
import { paintArtifactBox, paintWeaponBox } from './boxes.ts';
import { paintGem, paintStar } from './jewels.ts';
import { paintBombPickup, paintMagnetPickup, paintRepairPickup } from './pickups.ts';

/** What the ship collects. */
export const LOOT_SPRITES = {
  repairPickup: sprite(37, 32, paintRepairPickup),
  magnetPickup: sprite(37, 32, paintMagnetPickup),
  bombPickup: sprite(37, 32, paintBombPickup),
  gem: sprite(13, 18, paintGem),
  star: sprite(61, 61, paintStar),
  weaponBox: sprite(48, 40, paintWeaponBox),
  artifactBox: sprite(48, 48, paintArtifactBox),
};
