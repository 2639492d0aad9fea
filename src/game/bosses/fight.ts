import {
  along,
  angle,
  defineState,
  dist2,
  ECONOMY,
  game,
  type Point,
  requestHitFreeze,
  ship,
  type SignalContext,
  world,
} from '../../engine/index.ts';
import type { Boss } from '../catalog/enemy.ts';
import { bearingAhead, SPAWN_RADIUS } from '../director/placement.ts';
import { spawnEnemy } from '../horde/index.ts';
import { keepWhere } from '../lists.ts';
import { dropArtifactBox } from '../loot/boxes.ts';
import { dropGems } from '../loot/salvage.ts';
import { voyage } from '../state.ts';
import { raiseGuard } from './guard.ts';

const WARNING_SECONDS = 3;
/** The seconds for which a boss's death freezes the game, slows it, and inverts the screen. */
const FALL = { freeze: 0.14, slowMotion: 0.45, invert: 0.12 };

const fight = defineState('bossFight', () => ({ bosses: [] as Boss[] }));

/** The bosses that are being fought, in the order in which they came. */
export function activeBosses(): readonly Boss[] {
  return fight().bosses;
}

/** The nearest of them, if there is one. */
export function activeBoss(): Boss | undefined {
  let nearest: Boss | undefined;
  for (const boss of fight().bosses)
    if (!nearest || dist2(boss, ship) < dist2(nearest, ship)) nearest = boss;
  return nearest;
}

/** Whether the last boss has fallen, so that nothing is left of the run but the arena's wave. */
export function isRunWon(): boolean {
  return game._levelKind === 'boss' && game.bossLevelCleared;
}

function nameFirstBoss(): void {
  const [first] = fight().bosses;
  game.bossRoom = first ? { boss: first.eid } : null;
  game.activeBossId = first?.kind ?? '';
}

function joinFight(id: string, at: Point, health: number): Boss {
  const boss = spawnEnemy(id, at.x, at.y) as Boss;
  boss.hp = boss.hpMax *= health;
  raiseGuard(boss);
  fight().bosses.push(boss);
  nameFirstBoss();
  game.bossLevelCleared = false;
  world.warnings.push({ kind: 'boss', bearing: angle(ship, at), timer: WARNING_SECONDS });
  return boss;
}

/** Brings a boss to a point, with a factor on its health, and thins the other spawns until all are dead. */
export function startBossFight(id: string, at: Point, health = 1): Boss {
  game.spawnProfile = 'boss';
  return joinFight(id, at, health);
}

/** Sends a boss from out of sight, with a factor on its health. The swarm keeps coming. */
export function sendBoss(id: string, health = 1): Boss {
  return joinFight(id, along(ship, bearingAhead(), SPAWN_RADIUS + 100), health);
}

/** The listener for a boss's death: its shots go with it, time slows, and the last leaves an artifact. */
export function endBossFight({ uid1, num1: x, num2: y }: SignalContext): void {
  game.bossKills++;
  keepWhere(fight().bosses, ({ eid }) => eid !== uid1);
  nameFirstBoss();
  voyage().slowMotionTimer = FALL.slowMotion;
  game._invertScreenTimer = FALL.invert;
  world.enemyBullets.length = 0;
  requestHitFreeze(FALL.freeze);
  dropGems({ x, y }, ECONOMY.bossGems);
  if (game.bossRoom) return;
  game.bossLevelCleared = true;
  game.spawnProfile = isRunWon() ? 'none' : 'open';
  // After the last boss there is no time to fetch a gem, and no use for an artifact.
  if (isRunWon()) for (const gem of world.gems) gem.pull ||= 1;
  else dropArtifactBox({ x, y });
}
