import { game } from '../../engine/index.ts';

/** Whether the ship has gone through the portal, and has only cards left to pick. */
export function hasLeftSector(): boolean {
  return game.portal?.charge === 1;
}
