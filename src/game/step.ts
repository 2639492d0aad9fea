import { diagTimePasses, Sig } from '../engine/index.ts';
import { updateArena } from './bosses/arena.ts';
import { offerCards } from './cards/choice.ts';
import { updateAftermath } from './combat/aftermath.ts';
import { reportArmour } from './combat/armour.ts';
import { resolveContacts } from './combat/contact.ts';
import { ageDamageNumbers } from './combat/damage-numbers.ts';
import { moveFlung } from './combat/flung.ts';
import { settleShipDeath } from './combat/ship-death.ts';
import { spreadWaves } from './combat/waves.ts';
import { runDeferred } from './director/deferred.ts';
import { direct } from './director/index.ts';
import { recallStragglers } from './director/placement.ts';
import { rideCurrent } from './dust/current.ts';
import { regrowDust } from './dust/field.ts';
import { updateWake } from './dust/loop.ts';
import { settleEnemyDeaths } from './enemies/deaths.ts';
import { radiateEnemies, thinkEnemies } from './enemies/minds.ts';
import { moveEnemies } from './horde/index.ts';
import { updateBoxes } from './loot/boxes.ts';
import { forgetDistantLoot } from './loot/left-behind.ts';
import { collectPickups } from './loot/pickups.ts';
import { collectGems } from './loot/salvage.ts';
import { collectXp } from './loot/xp.ts';
import { updateMission } from './missions/index.ts';
import { meetEnemies } from './progress/finds.ts';
import { ageStreak } from './progress/streaks.ts';
import { updateGauges } from './progress/tally.ts';
import { updateBounties } from './run/bounties.ts';
import { updateHordeRounds } from './run/horde-rounds.ts';
import { updatePortal } from './run/portal.ts';
import { ageSector } from './run/sector.ts';
import { tickBuffs } from './ship/buffs.ts';
import { rideBeam } from './sites/beams.ts';
import { updateSites } from './sites/index.ts';
import { driftScenery } from './sites/scenery.ts';
import { updateVisitors } from './sites/visitors.ts';
import { updateForecasts } from './threats/forecasts.ts';
import { moveEnemyShots } from './threats/shots.ts';
import { fireWeapons, moveBullets } from './weapons/firing.ts';
import { streamChunks } from './world/chunks.ts';

const signalStep = (): void => Sig.fire('step');

/** One step's systems in order, under the names by which the profiler times them. */
const SYSTEMS: [name: string, ...systems: (() => void)[]][] = [
  ['chunks', streamChunks],
  ['director', direct, runDeferred, recallStragglers],
  // `moveEnemies` leaves `enemyGrid` current, and everything after it may read the grid.
  ['enemies', thinkEnemies, moveEnemies, radiateEnemies],
  ['weapons', fireWeapons],
  ['bullets', moveBullets],
  ['contacts', resolveContacts, moveFlung],
  ['dust', regrowDust, rideCurrent, updateWake, spreadWaves],
  ['enemy attacks', moveEnemyShots, updateForecasts],
  ['sites', updateSites, rideBeam, driftScenery, updateVisitors],
  ['mission', ageSector, updateMission, updateBounties, updateArena, updateHordeRounds],
  // The dead are freed here, and the grid still holds them: from here on, a query must check `hp`.
  ['deaths', reportArmour, settleEnemyDeaths],
  ['loot', collectXp, collectGems, collectPickups, updateBoxes, forgetDistantLoot],
  ['timers', tickBuffs, signalStep, ageStreak, ageDamageNumbers, updateAftermath],
  ['outcome', meetEnemies, updatePortal, settleShipDeath, updateGauges, offerCards],
];

const runSystem = (system: () => void): void => system();

const PASSES = SYSTEMS.map(([name, ...systems]) => ({
  name,
  run: () => systems.forEach(runSystem),
}));

/** One step of Starwake, after the engine has moved the ship. */
export function step(): void {
  diagTimePasses(PASSES);
}
