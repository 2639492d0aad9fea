import { SPRITE_TARGETS } from '../../../engine/core/config/index.ts';
import { sprite } from '../recipe.ts';
import * as fixtures from './fixtures.ts';
import { paintCourier, paintFreighter, paintSentry } from './vessels.ts';

const { cloud, soft } = SPRITE_TARGETS;

/** The goals of missions, and the parts of portals and arenas. */
export const MISSION_SPRITES = {
  beacon: sprite(94, 84, fixtures.paintBeacon, soft),
  reactor: sprite(61, 61, fixtures.paintReactor),
  pad: sprite(166, 166, fixtures.paintPad, cloud),
  courier: sprite(82, 56, paintCourier),
  cache: sprite(64, 42, fixtures.paintCache),
  post: sprite(45, 45, fixtures.paintPost),
  station: sprite(172, 158, fixtures.paintStation, soft),
  relay: sprite(100, 94, fixtures.paintRelay, soft),
  sentry: sprite(61, 56, paintSentry),
  freighter: sprite(164, 92, paintFreighter, soft),
  portal: sprite(48, 48, fixtures.paintPortalIcon),
  portalStone: sprite(56, 92, fixtures.paintPortalStone),
  obelisk: sprite(82, 64, fixtures.paintObelisk, soft),
};
