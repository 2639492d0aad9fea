import { enemyGrid, game, ship, world } from '../../engine/index.ts';
import { activeBosses } from '../bosses/fight.ts';
import { catalog } from '../catalog/index.ts';

/** An enemy within `radius` of the ship has been met. They are looked for every few steps. */
const SIGHT = { radius: 400, everySteps: 30 };

const isUnmet = ([kind, count]: [string, number]): boolean => count > 0 && !game.found.has(kind);

/** Notes for the codex each enemy that has come near the ship, hurt it, or been sealed in with it. */
export function meetEnemies(): void {
  if (game.lastHurtBy in catalog.foes) game.found.add(game.lastHurtBy);
  for (const { kind } of activeBosses()) game.found.add(kind);
  if (game._simFrame % SIGHT.everySteps !== 0) return;
  if (!Object.entries(world.typeCounts).some(isUnmet)) return;
  for (const { kind } of enemyGrid.query(ship.x, ship.y, SIGHT.radius)) game.found.add(kind);
}
