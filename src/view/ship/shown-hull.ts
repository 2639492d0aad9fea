import { FIRST_HULL, type HullId, HULLS } from '../../content/index.ts';
import { game, hasExclusiveState, ship } from '../../engine/index.ts';

/** The hull that the ship has, or that has been picked on the title. */
export function shownHull(): HullId {
  const id = (game.phase === 'menu' ? game.runDef.hull : ship.hullId) ?? '';
  return Object.hasOwn(HULLS, id) ? (id as HullId) : FIRST_HULL;
}

/** Whether the hull is in rainbow chrome: in Star Power, and on the lap that follows a win. */
export function isChromed(): boolean {
  return game.phase === 'won' || hasExclusiveState(ship, 'starpower');
}
