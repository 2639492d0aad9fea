import { type ArmId, ARTIFACTS, type BossId, ENEMIES } from '../../src/content/index.ts';
import { game, setInputSource, world } from '../../src/engine/index.ts';
import { AUTOPILOT } from '../../src/game/autopilot/index.ts';
import { startBossFight } from '../../src/game/bosses/fight.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { AFFIXES } from '../../src/game/horde/affixes.ts';
import { promote, spawnEnemy } from '../../src/game/horde/roster.ts';
import { arm, beginRun, take, toughen } from './harness.ts';

/** Starts a run that has every artifact, and a share of every weapon, enemy and affix. */
export function beginMelee(weapons: ArmId[], boss: BossId): void {
  beginRun('anvil', boss);
  toughen();
  for (const id of idsOf(ARTIFACTS)) take('artifact', id);
  for (const id of weapons) arm(id);
  for (const [i, kind] of idsOf(ENEMIES).entries()) {
    for (let j = 0; j < 12; j++) spawnEnemy(kind, 60 * i - 350, 150 + 30 * j);
    promote(world.enemies.at(-1)!, idsOf(AFFIXES)[i % 6]!);
  }
  startBossFight(boss, { x: 0, y: -700 });
  game.spawnProfile = 'open';
  setInputSource(AUTOPILOT);
}
