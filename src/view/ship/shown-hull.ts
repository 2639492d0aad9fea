import { game, ship } from '../../engine/core/state/index.ts';
import { FIRST_HULL, type HullId, HULLS } from '../../game/content/hulls.ts';

/** The hull that the ship has, or that has been picked on the title. */
export function shownHull(): HullId {
  const id = (game.phase === 'menu' ? game.runDef.hull : ship.hullId) ?? '';
  return Object.hasOwn(HULLS, id) ? (id as HullId) : FIRST_HULL;
}
