import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { sprite } from '../recipe.ts';
import * as fixtures from './fixtures.ts';

const { soft } = SPRITE_TARGETS;

/** The posts that missions share, and the parts of portals and arenas. */
export const MISSION_SPRITES = {
  post: sprite(45, 45, fixtures.paintPost),
  portal: sprite(48, 48, fixtures.paintPortalIcon),
  portalStone: sprite(56, 92, fixtures.paintPortalStone),
  obelisk: sprite(82, 64, fixtures.paintObelisk, soft),
};
