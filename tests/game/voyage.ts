// Short cuts through a run, for the tests of what lies further on.

import type { MissionType } from '../../src/content/index.ts';
import type * as missions from '../../src/content/missions/index.ts';
import type { Enemy, Mission, RunDef } from '../../src/engine/core/state/index.ts';
import { game, sendCommand, ship, SIM_DT } from '../../src/engine/index.ts';
import { activeBoss } from '../../src/game/bosses/fight.ts';
import { PICK_CARD } from '../../src/game/cards/choice.ts';
import type { Boss } from '../../src/game/catalog/enemy.ts';
import { PICK_MISSION } from '../../src/game/run/sector.ts';
import { voyage } from '../../src/game/state.ts';
import { calm, hit, launch, moveTo, runAt, step, toughen, until } from './harness.ts';

type MissionOf<Type extends MissionType> = Mission & ReturnType<(typeof missions)[Type]['plan']>;

/** Starts a calm sector with one mission, whose reward is rerolls, and a tough ship. */
export function beginMission<Type extends MissionType>(
  type: Type,
  runDef: RunDef = { seed: 'test' },
): MissionOf<Type> {
  launch(runDef, { biome: 'drift', missions: [{ type, reward: 'secondChances' }] });
  calm();
  toughen();
  return game.mission as MissionOf<Type>;
}

/** Starts a calm sector that has an arena, with a tough and unarmed ship. */
export function beginArena(sector: number) {
  launch(runAt(sector), { biome: 'drift', boss: 'prism' });
  calm();
  toughen();
  ship.weapons = [];
  return game.bossArena!;
}

/** Wakes the sector's arena and flies into it. Returns the boss. */
export function sealArena(): Enemy {
  game.bossArena!.wakeTimer = 0;
  moveTo(game.bossArena!);
  step();
  return activeBoss()!;
}

/** Brings a boss to its last phase with its guard down, where one blow will kill it. */
export function wearDown(boss: Enemy): void {
  Object.assign(boss, { phase: 2, attacks: 1, action: 'advance', actionTimer: 60, hp: 1 });
  (boss as Boss).own.exposedTimer = 60;
}

/** Kills the sector's boss, or lets its mission fail, so that the portal opens. */
export function finishSector(): void {
  if (game.phase === 'briefing') sendCommand(PICK_MISSION, 0);
  if (game.bossArena) {
    const boss = sealArena();
    wearDown(boss);
    hit(boss, 1e9);
  } else voyage().missionTimer = SIM_DT / 2;
  step();
}

/** Takes the first of every hand that is on offer. */
export function pickAll(): void {
  while (game.phase === 'levelup') sendCommand(PICK_CARD, 0);
}

/** Sits in the open portal, and picks cards, until the next sector has begun. */
export function jump(): void {
  const { sector } = voyage();
  until(() => {
    pickAll();
    if (voyage().sector > sector) return true;
    moveTo(game.portal!);
    return false;
  });
}
