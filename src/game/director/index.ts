import { SIM_DT } from '../../engine/core/config/index.ts';
import {
  cos,
  getEnemyLevel,
  lerp,
  pointInCircle,
  randInt,
  randRange,
  randTo,
  spawnDecay,
  spawnRateMult,
  TAU,
} from '../../engine/core/math/index.ts';
import { game, ship, world } from '../../engine/core/state/index.ts';
import { startBossFight } from '../bosses/fight.ts';
import { AFFIXES } from '../content/affixes.ts';
import { BOSSES } from '../content/bosses.ts';
import { SPAWN_PROFILES } from '../content/spawn-profiles.ts';
import { idsOf, rowOf } from '../content/table.ts';
import { promote } from '../enemies/roster.ts';
import { defer } from '../threats/deferred.ts';
import { launchPatrol, updatePatrols } from './patrols.ts';
import { bearingAhead, pickEnemyKind, spawnBeyondView } from './placement.ts';

/** Enemies a second at the start of a run. */
const TRICKLE = 1.7;
/** The pressure rises and falls over this many seconds, between these factors. */
const TIDE = { period: 48, lull: 0.35, swell: 1.65 };
/** Each source's usual seconds between spawns. */
const EVERY = { wave: 26, proximity: 2.5, patrol: 32, elite: 38 };
const WAVE = { size: 20, warning: 2 };
/** With fewer than `few` enemies within `radius`, a pack is put in the ship's way. */
const PROXIMITY = { radius: 750, few: 6, pack: 5 };
/** At this many the director waits for room. */
const CROWD_LIMIT = 3500;
/** A boss comes every `every` seconds, and after each one all enemies gain these factors. */
const BOSS = { every: 190, health: 1.4, speed: 1.09 };

const AFFIX_IDS = idsOf(AFFIXES);
const BOSS_IDS = idsOf(BOSSES);

/** The factor that the swells and lulls put on spawning now. A run starts halfway up a swell. */
export function tide(): number {
  return lerp(TIDE.lull, TIDE.swell, 0.5 - 0.5 * cos(TAU * (game.time / TIDE.period + 0.25)));
}

/** Starts the director's timers, so that a run opens with a wave and the rest follow. */
export function startDirector(): void {
  game.spawnProfile = 'open';
  world.patrolTimer = EVERY.patrol / 2;
  world.eliteTimer = EVERY.elite;
}

function trickle(): void {
  spawnBeyondView(
    pickEnemyKind(game.enemyDifficultyLevel),
    randTo(2) < 1 ? bearingAhead() : randTo(TAU),
  );
}

function announceWave(growth: number): void {
  const bearing = bearingAhead();
  world.warnings.push({ kind: 'wave', bearing, timer: WAVE.warning + 1 });
  defer(WAVE.warning, 'wave', null, bearing, Math.round(WAVE.size * growth));
}

function fillEmptySpace(): void {
  const near = world.enemies.filter((enemy) => pointInCircle(enemy, ship, PROXIMITY.radius));
  if (near.length >= PROXIMITY.few) return;
  const bearing = bearingAhead();
  for (let i = 0; i < PROXIMITY.pack; i++) {
    spawnBeyondView(
      pickEnemyKind(game.enemyDifficultyLevel),
      bearing + randRange(-0.1, 0.1),
      randTo(80),
    );
  }
}

function sendElite(): void {
  const bearing = bearingAhead();
  const affix = AFFIX_IDS[randInt(0, AFFIX_IDS.length - 1)]!;
  const kind = pickEnemyKind(game.enemyDifficultyLevel);
  // A bomb would pay an elite's prizes for blowing itself up.
  promote(spawnBeyondView(kind === 'fuse' ? 'brood' : kind, bearing), affix);
  world.warnings.push({ kind: 'elite', bearing, timer: 2.5 });
}

function callBoss(): void {
  startBossFight(BOSS_IDS[(world.seed + game.bossKills) % BOSS_IDS.length]!);
  game.worldKnobs.health *= BOSS.health;
  game.worldKnobs.speed *= BOSS.speed;
}

/** Runs a timer down by `seconds`. When it runs out, it restarts at `interval` and this is true. */
function isDue(timer: `${keyof typeof EVERY}Timer`, seconds: number, interval: number): boolean {
  if ((world[timer] -= seconds) >= 0) return false;
  world[timer] = interval;
  return true;
}

/** Mixes a trickle, waves, packs, patrols and elites into swells and lulls that grow with time. */
export function direct(): void {
  game.enemyDifficultyLevel = getEnemyLevel(game.time);
  updatePatrols();
  const profile = rowOf(SPAWN_PROFILES, game.spawnProfile);
  const growth = spawnRateMult(game.time) * game.worldKnobs.spawnRate;
  const dt = SIM_DT * spawnDecay(world.enemies.length, CROWD_LIMIT);

  world.trickleTimer -= dt * profile.trickle * tide();
  for (; world.trickleTimer < 0; world.trickleTimer += 1 / (TRICKLE * growth)) trickle();
  if (isDue('waveTimer', dt * profile.wave * tide(), EVERY.wave)) announceWave(growth);
  if (isDue('proximityTimer', dt * profile.proximity, EVERY.proximity)) fillEmptySpace();
  if (isDue('patrolTimer', dt * profile.patrol, EVERY.patrol)) launchPatrol();
  if (isDue('eliteTimer', SIM_DT * profile.elite, EVERY.elite)) sendElite();
  if (game.spawnProfile === 'open' && game.time >= BOSS.every * (game.bossKills + 1)) callBoss();
}
