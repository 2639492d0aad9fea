import {
  angle,
  ECONOMY,
  type Enemy,
  game,
  type Point,
  requestHitFreeze,
  ship,
  type SignalContext,
  world,
} from '../../engine/index.ts';
import { findEnemy, spawnEnemy } from '../horde/index.ts';
import { dropArtifactBox } from '../loot/boxes.ts';
import { dropGems } from '../loot/salvage.ts';
import { voyage } from '../state.ts';

const WARNING_SECONDS = 3;
/** The seconds for which a boss's death freezes the game, slows it, and inverts the screen. */
const FALL = { freeze: 0.14, slowMotion: 0.45, invert: 0.12 };

/** The boss that is being fought, if there is one. */
export function activeBoss(): Enemy | undefined {
  return findEnemy(game.bossRoom?.boss ?? 0);
}

/** Whether the last boss has fallen, so that nothing is left of the run but the arena's wave. */
export function isRunWon(): boolean {
  return game._levelKind === 'boss' && game.bossLevelCleared;
}

/** Brings a boss to a point, and thins the other spawns until it is dead. */
export function startBossFight(id: string, at: Point): Enemy {
  const boss = spawnEnemy(id, at.x, at.y);
  game.bossRoom = { boss: boss.eid };
  game.activeBossId = id;
  game.bossLevelCleared = false;
  game.spawnProfile = 'boss';
  world.warnings.push({ kind: 'boss', bearing: angle(ship, at), timer: WARNING_SECONDS });
  return boss;
}

/** The listener for a boss's death: its shots go with it, time slows, and it leaves its loot. */
export function endBossFight({ num1: x, num2: y }: SignalContext): void {
  game.bossKills++;
  game.bossRoom = null;
  game.activeBossId = '';
  game.bossLevelCleared = true;
  game.spawnProfile = isRunWon() ? 'none' : 'open';
  voyage().slowMotionTimer = FALL.slowMotion;
  game._invertScreenTimer = FALL.invert;
  world.enemyBullets.length = 0;
  requestHitFreeze(FALL.freeze);
  dropGems({ x, y }, ECONOMY.bossGems);
  // After the last boss there is no time to fetch a gem, and no use for an artifact.
  if (isRunWon()) for (const gem of world.gems) gem.pull ||= 1;
  else dropArtifactBox({ x, y });
}
