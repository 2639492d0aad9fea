// A checkpoint in the middle of a sector. It names no position and no enemy, so any build can read it.

import {
  type Carry,
  game,
  type Midway,
  OVERTIME,
  type RunDef,
  ship,
  world,
} from '../../engine/index.ts';
import { isRunWon } from '../bosses/fight.ts';
import { offerCards } from '../cards/choice.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { settleShipDeath } from '../combat/ship-death.ts';
import { hasLeftSector } from '../sector/departure.ts';
import { arrivals, choices, voyage } from '../state.ts';
import { bounties } from './bounties.ts';
import { packCarry } from './carry.ts';
import { hordeRounds } from './horde-rounds.ts';

function packMidway(): Midway {
  const { mission, sideQuest, wheel } = game;
  return {
    sectorTime: voyage().sectorTime,
    overtime: game.overtime,
    timer: voyage().missionTimer === Infinity ? null : voyage().missionTimer,
    mission: mission && { type: mission.type, reward: mission.reward, status: mission.status },
    questShare: sideQuest ? sideQuest.count / sideQuest.needed : 0,
    isBossDead: game.bossLevelCleared,
    hordeRound: hordeRounds().beaten,
    bounties: { won: bounties().won, isMissed: bounties().isMissed },
    hasLeft: hasLeftSector(),
    owedOffers: [
      ...(choices().offers.length > 0 ? [choices().offerSource] : []),
      ...choices().owedOffers,
      ...world.artifactBoxes.map(() => 'artifactBox' as const),
      // The forks that are owed follow from the weapons.
    ].filter((source) => source !== 'fork'),
    owedPrize: wheel && !wheel.isPaid ? catalog.wheelSlots[wheel.slot]! : null,
    nextStar: arrivals().starTimer === Infinity ? null : arrivals().starTimer,
    spent: [...world.visitedChunks].map(([chunk, slots]) => ({ chunk, slots: [...slots.keys()] })),
  };
}

/** The run as it stands. Started again, it has lost only its place in the sector. */
export function packCheckpoint(): RunDef {
  const carry: Carry = {
    ...packCarry(),
    sector: voyage().sector,
    hull: Math.min(1, ship.hp / ship.hpMax),
    midway: packMidway(),
  };
  return { ...game.runDef, carry };
}

/** Leaves out the sites that were used, even in part. Call it before any chunk is loaded. */
export function restoreSpentSites({ spent }: Midway): void {
  for (const { chunk, slots } of spent)
    world.visitedChunks.set(chunk, new Map(slots.map((slot) => [slot, null])));
}

function restoreClocks({ sectorTime, overtime, timer, mission, nextStar }: Midway): void {
  voyage().sectorTime = sectorTime;
  game.overtime = overtime;
  game.worldKnobs.speed += (OVERTIME.speed * overtime) / 60;
  // An unfinished mission is laid out afresh, and so needs all of its time again.
  if (timer !== null && mission?.status !== 'active') voyage().missionTimer = timer;
  arrivals().starTimer = nextStar ?? arrivals().starTimer;
  const arena = game.bossArena;
  if (arena) arena.wakeTimer = Math.max(0, arena.wakeTimer - sectorTime);
}

function restoreRewards({ mission, questShare, isBossDead, hasLeft }: Midway): void {
  if (game.mission && mission) game.mission.status = mission.status;
  const quest = game.sideQuest;
  if (quest && questShare > 0) {
    const most = questShare < 1 ? quest.needed - 1 : quest.needed;
    quest.count = Math.min(most, Math.round(questShare * quest.needed));
  }
  if (isBossDead && game.bossArena) {
    game.bossLevelCleared = true;
    game.activeBossId = '';
    if (isRunWon()) game.spawnProfile = 'none';
  }
  if (hasLeft) game.portal = { x: ship.x, y: ship.y, charge: 1 };
}

/** Brings a sector that has just been laid out to where it was left, with any choice that was waiting. */
export function resumeSector(midway: Midway): void {
  restoreClocks(midway);
  restoreRewards(midway);
  Object.assign(bounties(), midway.bounties);
  hordeRounds().called = hordeRounds().beaten = midway.hordeRound ?? 0;
  choices().owedOffers.push(...midway.owedOffers);
  settleShipDeath();
  if (midway.owedPrize) rowOf(catalog.prizes, midway.owedPrize).give();
  offerCards();
}
