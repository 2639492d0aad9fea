import { diagTimePass } from '../engine/diag/index.ts';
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
  diagTimePass('terrain', streamTerrain);
  diagTimePass('spawn', spawnEnemies);
  diagTimePass('stragglers', recallStragglers);
  diagTimePass('enemies', moveEnemies);

  // These read `enemyGrid`, so they only mark damage and fire no signal.
  diagTimePass('weapons', fireWeapons);
  diagTimePass('bullets', moveBullets);
  diagTimePass('contacts', resolveContacts);
  diagTimePass('enemy shots', moveEnemyShots);

  diagTimePass('enemy deaths', settleEnemyDeaths);
  diagTimePass('ship death', settleShipDeath);
  diagTimePass('xp', collectXp);
  diagTimePass('events', updateEvents);
  diagTimePass('level-up', offerLevelUp);
}
