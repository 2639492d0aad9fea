import { diagTimePasses } from '../engine/diag/index.ts';
import { offerCards } from './cards/choice.ts';
import { resolveContacts } from './combat/contact.ts';
import { ageDamageNumbers } from './combat/damage-numbers.ts';
import { settleEnemyDeaths } from './combat/enemy-deaths.ts';
import { updateAftermath } from './combat/harm-ship.ts';
import { settleShipDeath } from './combat/ship-death.ts';
import { direct } from './director/index.ts';
import { recallStragglers } from './director/placement.ts';
import { radiateEnemies, thinkEnemies } from './enemies/minds.ts';
import { moveEnemies } from './enemies/movement.ts';
import { updateBoxes } from './loot/boxes.ts';
import { collectPickups } from './loot/pickups.ts';
import { collectXp } from './loot/xp.ts';
import { tickBuffs } from './progress/buffs.ts';
import { ageStreak } from './progress/streaks.ts';
import { runDeferred } from './threats/deferred.ts';
import { updateForecasts } from './threats/forecasts.ts';
import { moveEnemyShots } from './threats/shots.ts';
import { fireWeapons, moveBullets } from './weapons/firing.ts';
import { updateEvents } from './world/events.ts';
import { streamTerrain } from './world/terrain.ts';

/** One step's systems in order, under the names by which the profiler times them. */
const SYSTEMS: [name: string, ...systems: (() => void)[]][] = [
  ['terrain', streamTerrain],
  ['director', direct, runDeferred, recallStragglers],
  // `moveEnemies` leaves `enemyGrid` current, and everything after it may read the grid.
  ['enemies', thinkEnemies, moveEnemies, radiateEnemies],
  ['weapons', fireWeapons],
  ['bullets', moveBullets],
  ['contacts', resolveContacts],
  ['enemy attacks', moveEnemyShots, updateForecasts],
  ['deaths', settleEnemyDeaths],
  ['loot', collectXp, collectPickups, updateBoxes],
  ['events', updateEvents],
  ['timers', tickBuffs, ageStreak, ageDamageNumbers, updateAftermath],
  ['outcome', settleShipDeath, offerCards],
];

const PASSES = SYSTEMS.map(([name, ...systems]) => ({
  name,
  run: () => systems.forEach((system) => system()),
}));

/** One step of Starwake, after the engine has moved the ship. */
export function step(): void {
  diagTimePasses(PASSES);
}
