import { FIRST_HULL, FIRST_MODE, HULLS, MODES } from '../content/index.ts';
import {
  CFG,
  type Command,
  game,
  PoolManager,
  type Rules,
  type RunDef,
  ship,
  Sig,
  startNewGame,
} from '../engine/index.ts';
import { unsealArena } from './bosses/arena.ts';
import { endBossFight } from './bosses/fight.ts';
import { oweForks } from './cards/apply.ts';
import { ALLOWANCE, BANISH, banish, PICK_CARD, pickCard, REROLL, reroll } from './cards/choice.ts';
import { rowOf } from './catalog/table.ts';
import { ANSWER_REVIVE, answerRevive } from './combat/ship-death.ts';
import { noteBestLoop } from './dust/loop.ts';
import { dropArtifactIfDue } from './loot/boxes.ts';
import { dropEliteLoot, pickupPool } from './loot/pickups.ts';
import { dropXpOfKill } from './loot/xp.ts';
import { listenForSideQuest } from './missions/side-quest.ts';
import { listenForArtifacts } from './progress/artifacts.ts';
import { scoreKill, scoreMission } from './progress/score.ts';
import { extendStreak } from './progress/streaks.ts';
import { listenForGauges } from './progress/tally.ts';
import { packCarry, unpackCarry } from './run/carry.ts';
import { type Itinerary, itineraryOf } from './run/itinerary.ts';
import { restoreSpentSites, resumeSector } from './run/midway.ts';
import { beginSector, PICK_MISSION, pickMission } from './run/sector.ts';
import { applyTwists } from './run/twists.ts';
import { hasLeftSector } from './sector/departure.ts';
import { listenForOwnRules } from './ship/own-rules.ts';
import { listenForSites } from './sites/index.ts';
import { terms, voyage } from './state.ts';
import { step } from './step.ts';
import { grantWeapon } from './weapons/rack.ts';

/** The heat that lighting the boost costs, unless the hull says otherwise. It makes tapping run hot. */
const BOOST_COST = 8;

const COMMANDS = new Map<string, (value: number) => void>([
  [PICK_CARD, pickCard],
  [REROLL, reroll],
  [BANISH, banish],
  [PICK_MISSION, pickMission],
  [ANSWER_REVIVE, (value) => answerRevive(value === 1)],
]);

function fitHull(id: string): void {
  const hull = rowOf(HULLS, id);
  Object.assign(ship, { boostCost: BOOST_COST }, hull.stats);
  ship.hullId = id;
  ship.hullPolygon = hull.polygon;
  ship.angle = ship.prevAngle = ship.fixedAngle ?? ship.angle;
  applyTwists();
  ship.hp = ship.hpMax;
  ship.shield = ship.shieldMax;
  ship.deathDefiance = terms().revives;
  ship.spawnIntroTimer = CFG.spawnIntro;
  grantWeapon(hull.weapon);
}

function setMode(mode: string): void {
  game.hardMode = mode === 'hard';
  game.isHorde = mode === 'horde';
  game.bonuses.salvage = rowOf(MODES, mode).salvage;
}

function subscribe(): void {
  Sig.on('enemy_killed', dropXpOfKill);
  Sig.on('enemy_killed', extendStreak);
  Sig.on('enemy_killed', scoreKill);
  Sig.on('enemy_killed', dropArtifactIfDue);
  Sig.on('elite_killed', dropEliteLoot);
  Sig.on('boss_killed', endBossFight);
  Sig.on('boss_killed', unsealArena);
  Sig.on('wave_ended', noteBestLoop);
  listenForOwnRules();
  Sig.on('mission_ended', scoreMission);
  listenForGauges();
  listenForSites();
  listenForArtifacts();
  listenForSideQuest();
}

/** Sets up a run. `changes` replaces parts of what the seed plans for its opening sector. */
export function startRun(runDef: RunDef, changes: Partial<Itinerary> = {}): void {
  fitHull(runDef.hull ?? FIRST_HULL);
  setMode(runDef.mode ?? FIRST_MODE);
  Object.assign(game, ALLOWANCE);
  PoolManager.init(pickupPool());
  subscribe();
  if (runDef.carry) unpackCarry(runDef.carry);
  oweForks();
  const plan = { ...itineraryOf(voyage().sector), ...changes };
  const midway = runDef.carry?.midway;
  if (!midway) return beginSector(plan);
  restoreSpentSites(midway);
  beginSector({ ...plan, missions: midway.mission ? [midway.mission] : plan.missions });
  resumeSector(midway);
}

/** Each sector is a new game from a carry, so a run that was saved and continued is the very same run. */
function command({ name, value }: Command): void {
  COMMANDS.get(name)?.(value);
  if (game.phase !== 'playing' || !hasLeftSector()) return;
  const { hull = FIRST_HULL, mode = FIRST_MODE } = game.runDef;
  startNewGame({ ...game.runDef, hull, mode, carry: packCarry() });
}

/** Starwake, for `setRules`. A run cannot start before `await initPhysics()`. */
export const STARWAKE = {
  start: (runDef: RunDef) => startRun(runDef),
  step,
  command,
} satisfies Rules;
