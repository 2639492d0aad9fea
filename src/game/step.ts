import { resolveContacts } from './combat/contact.ts';
import { settleEnemyDeaths, settleShipDeath } from './combat/deaths.ts';
import { moveEnemyShots } from './combat/enemy-shots.ts';
import { moveEnemies } from './enemies/movement.ts';
import { recallStragglers, spawnEnemies } from './enemies/spawner.ts';
import { offerLevelUp } from './progress/level-up.ts';
import { collectXp } from './progress/xp.ts';
import { moveBullets } from './weapons/bullets.ts';
import { fireWeapons } from './weapons/firing.ts';
import { updateEvents } from './world/events.ts';
import { streamTerrain } from './world/terrain.ts';

/** One step of Starwake, after the engine has moved the ship. */
export function step(): void {
  streamTerrain();
  spawnEnemies();
  recallStragglers();
  moveEnemies();

  // These read `enemyGrid`, so they only mark damage and fire no signal.
  fireWeapons();
  moveBullets();
  resolveContacts();
  moveEnemyShots();

  settleEnemyDeaths();
  settleShipDeath();
  collectXp();
  updateEvents();
  offerLevelUp();
}
