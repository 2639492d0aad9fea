import {
  cos,
  enemyGrid,
  game,
  getEnemyLevel,
  lerp,
  randRange,
  randTo,
  ship,
  SIM_DT,
  spawnDecay,
  spawnRateMult,
  TAU,
  world,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { pickAffixes, promote } from '../horde/index.ts';
import {
  MAX_CROWD,
  secondsBeforeOvertime,
  threatSeconds,
  wantedCrowd,
} from '../sector/pressure.ts';
import { arrivals, terms, voyage } from '../state.ts';
import { isDue } from '../timers.ts';
import { defer } from './deferred.ts';
import { launchPatrol, updatePatrols } from './patrols.ts';
import {
  bearingAhead,
  crowdRadius,
  pickEnemyKind,
  spawnBeyondView,
  spawnInArena,
} from './placement.ts';
import { SPAWN_PROFILES } from './spawn-profiles.ts';

/** Enemies a second at the start of a run. */
const TRICKLE = 1.7;
/** A crowd that is short of what the sector wants is made up at this share of the lack a second. */
const REFILL = 0.35;
/** The pressure rises and falls over this many seconds, between these factors. */
const TIDE = { period: 48, lull: 0.35, swell: 1.65 };
/** Each source's usual seconds between spawns. */
const EVERY = { wave: 26, proximity: 2.5, patrol: 32, elite: 38 };
const WAVE = { size: 20, warning: 2, most: 400 };
/** With fewer than `few` enemies within `radius`, a pack is put in the ship's way. */
const PROXIMITY = { radius: 750, few: 6, pack: 5 };
/** The usual sources fade as the crowd nears `over` times what is wanted, or `least` if that is more. */
const CROWD_LIMIT = { over: 1.3, least: 300 };

/** Reinforcements stop coming into a sealed arena when it holds this many enemies. */
export const ARENA_CROWD = 60;

/** The factor that the swells and lulls put on spawning now. A sector starts halfway up a swell. */
export function tide(): number {
  return lerp(
    TIDE.lull,
    TIDE.swell,
    0.5 - 0.5 * cos(TAU * (voyage().sectorTime / TIDE.period + 0.25)),
  );
}

/** Overtime makes an arena's reinforcements tougher, but does not bring them faster. */
function growth(): number {
  const seconds = game.sealedArena ? secondsBeforeOvertime() : threatSeconds();
  return spawnRateMult(seconds) * game.worldKnobs.spawnRate;
}

/** Starts the director's timers, so that a sector opens with a wave and the rest follow. */
export function startDirector(): void {
  game.spawnProfile = 'open';
  game.enemyDifficultyLevel = getEnemyLevel(threatSeconds());
  world.patrolTimer = EVERY.patrol / 2;
  arrivals().eliteTimer = EVERY.elite;
}

function trickle(): void {
  const kind = pickEnemyKind(game.enemyDifficultyLevel);
  if (game.sealedArena) spawnInArena(kind);
  else
    spawnBeyondView(
      kind,
      randTo(2) < 1 ? bearingAhead() : randTo(TAU),
      randTo(crowdRadius(world.enemies.length) / 2),
    );
}

/** Warns of a swarm from a direction, and sends it a moment later. */
export function callWave(bearing: number): void {
  world.warnings.push({ kind: 'wave', bearing, timer: WAVE.warning + 1 });
  defer(WAVE.warning, 'wave', null, bearing, Math.min(WAVE.most, Math.round(WAVE.size * growth())));
}

function fillEmptySpace(): void {
  if (enemyGrid.countNear(ship.x, ship.y, PROXIMITY.radius) >= PROXIMITY.few) return;
  const bearing = bearingAhead();
  for (let i = 0; i < PROXIMITY.pack; i++)
    spawnBeyondView(
      pickEnemyKind(game.enemyDifficultyLevel),
      bearing + randRange(-0.1, 0.1),
      randTo(80),
    );
}

function sendElite(): void {
  const bearing = bearingAhead();
  const kind = pickEnemyKind(game.enemyDifficultyLevel);
  promote(
    spawnBeyondView(rowOf(catalog.enemies, kind).eliteAs ?? kind, bearing),
    ...pickAffixes(terms().affixes),
  );
  world.warnings.push({ kind: 'elite', bearing, timer: 2.5 });
}

/** The factor on spawning for the room that is left: in a sealed arena, or else under the crowd's limit. */
function room(wanted: number): number {
  const arena = game.sealedArena && game.bossArena;
  // Short of the wall, against which the swarm outside is pressed.
  if (arena)
    return spawnDecay(enemyGrid.countNear(arena.x, arena.y, arena.radius - 1), ARENA_CROWD);
  const limit = Math.min(MAX_CROWD, Math.max(CROWD_LIMIT.least, CROWD_LIMIT.over * wanted));
  return spawnDecay(world.enemies.length, limit);
}

/** Mixes a trickle, waves, packs, patrols and elites into swells and lulls that grow with time. */
export function direct(): void {
  game.enemyDifficultyLevel = getEnemyLevel(threatSeconds());
  updatePatrols();
  const profile = rowOf(SPAWN_PROFILES, game.spawnProfile);
  const crowd = world.enemies.length;
  const wanted = wantedCrowd();
  const dt = SIM_DT * room(wanted);

  const usual = dt * profile.trickle * TRICKLE * growth();
  const refill = SIM_DT * profile.refill * REFILL * Math.max(0, wanted - crowd);
  world.trickleTimer -= Math.min(MAX_CROWD - crowd, (usual + refill) * tide());
  for (; world.trickleTimer < 0; world.trickleTimer++) trickle();
  if (isDue(world, 'waveTimer', dt * profile.wave * tide(), EVERY.wave)) callWave(bearingAhead());
  if (isDue(world, 'proximityTimer', dt * profile.proximity, EVERY.proximity)) fillEmptySpace();
  if (isDue(world, 'patrolTimer', dt * profile.patrol, EVERY.patrol)) launchPatrol();
  if (isDue(arrivals(), 'eliteTimer', SIM_DT * profile.elite * terms().elites, EVERY.elite))
    sendElite();
}
