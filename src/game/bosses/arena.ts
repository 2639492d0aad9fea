import {
  along,
  angle,
  type Arena,
  countDown,
  defineState,
  dist,
  enemyGrid,
  game,
  Juice,
  MISSION_TIMERS,
  Physics,
  placeAt,
  type Point,
  pointInCircle,
  ship,
  showEffect,
  SIM_DT,
  world,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { findEnemy, isBoss } from '../horde/index.ts';
import { keepWhere } from '../lists.ts';
import { currentSector } from '../sector/pressure.ts';
import { voyage } from '../state.ts';
import { ARENA_RADIUS, planRoute } from '../world/layout.ts';
import { startBossFight } from './fight.ts';

/** A woken arena seals when the ship is within this of its middle. */
export const ARENA_HEART = 260;

/** The wave's speed, and how far it goes when the boss has fallen. */
const WAVE = { speed: 900, lastReach: 2600 };
/** The boss arrives this far from the middle, on the side away from the ship. */
const ARRIVAL = 330;
/** An enemy outside the wall is always at least this many seconds from its next attack. */
const HOLD_FIRE = 1;

/** Two bosses arrive this many radians apart, and each has this share of its health. */
const TWINS = { apart: 1.3, health: 0.6 };

const waiting = defineState('arenaBosses', () => ({ ids: [] as string[] }));

/** Puts the sector's arena, with one boss or two, one spoke from the start. Call it before any chunk is loaded. */
export function placeArena(...bosses: string[]): void {
  const { x, y } = planRoute(1)[0]!;
  game.bossArena = {
    x,
    y,
    radius: ARENA_RADIUS,
    wakeTimer: currentSector().boss!.wakesAfter,
    wave: null,
  };
  waiting().ids = bosses;
  game.activeBossId = bosses[0]!;
  voyage().missionTimer = MISSION_TIMERS[game._levelKind === 'boss' ? 'boss' : 'miniBoss'];
}

function seal(arena: Arena): void {
  game.sealedArena = true;
  arena.wave = { radius: 0, reach: arena.radius };
  Physics.setWall(arena);
  Juice.fire('aoe_pulse');
  const { ids } = waiting();
  const health = currentSector().boss!.health * (ids.length > 1 ? TWINS.health : 1);
  ids.forEach((id, i) => {
    const bearing = angle(ship, arena) + TWINS.apart * (i - (ids.length - 1) / 2);
    const boss = startBossFight(id, along(arena, bearing, ARRIVAL), health);
    showEffect('bossPhase', boss, boss.radius, rowOf(catalog.bosses, id).color, id);
  });
}

/** The listener that drops the wall when the last boss dies, in a wave that takes the swarm outside too. */
export function unsealArena(): void {
  if (!game.bossArena || game.bossRoom) return;
  game.sealedArena = false;
  game.bossArena.wave = { radius: 0, reach: WAVE.lastReach };
  Physics.setWall(null);
}

function spreadWave(arena: Arena): void {
  const { wave } = arena;
  if (!wave) return;
  wave.radius = Math.min(wave.reach, wave.radius + WAVE.speed * SIM_DT);
  for (const enemy of enemyGrid.query(arena.x, arena.y, wave.radius)) {
    if (isBoss(enemy) || enemy.hp <= 0 || !pointInCircle(enemy, arena, wave.radius)) continue;
    enemy.hp = 0;
    enemy.lastHitBy = 'arena';
  }
  if (wave.radius === wave.reach) arena.wave = null;
}

/** Stops what would cross the wall other than by flying: attacks, jumps, and shoves from the hull. */
function guardWall(arena: Arena): void {
  const isInside = (at: Point): boolean => pointInCircle(at, arena, arena.radius);
  for (const enemy of world.enemies) {
    if (enemy.action === 'advance' && enemy.actionTimer < HOLD_FIRE && !isInside(enemy))
      enemy.actionTimer = 2 * HOLD_FIRE;
  }
  keepWhere(world.enemyBullets, isInside);
  keepWhere(world.forecasts, (forecast) => {
    const owner = findEnemy(forecast.owner);
    return !owner || isBoss(owner) || (isInside(owner) && isInside(forecast));
  });
  for (const enemy of enemyGrid.query(ship.x, ship.y, ship.radius)) {
    const was = { x: enemy.prevX, y: enemy.prevY };
    if (isInside(was) !== isInside(enemy)) placeAt(enemy, was.x, was.y);
  }
}

/** Wakes the arena, seals it behind the ship, and spreads its wave. */
export function updateArena(): void {
  const arena = game.bossArena;
  if (!arena) return;
  spreadWave(arena);
  if (game.sealedArena) guardWall(arena);
  arena.wakeTimer = countDown(arena.wakeTimer, SIM_DT);
  const isReady = arena.wakeTimer === 0 && !game.sealedArena && !game.bossLevelCleared;
  if (isReady && dist(ship, arena) <= ARENA_HEART) seal(arena);
}
