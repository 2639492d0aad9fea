// Phrases about the sector, which the HUD and the screens share.

import { BIOMES, SECTORS, SIDE_QUESTS } from '../content/index.ts';
import { game, type SideQuest, world } from '../engine/index.ts';
import type { BiomeDef } from '../game/catalog/rows.ts';
import { rowOf } from '../game/catalog/table.ts';
import { missionPay } from '../game/missions/index.ts';
import { SIDE_QUEST_BONUS } from '../game/missions/side-quest.ts';
import { voyage } from '../game/state.ts';
import { formatSalvage } from './kit/format.ts';

/** What each of `game.bonuses` raises. */
const BONUS_NAMES = { xp: 'XP', salvage: 'salvage' };

/** The biome that the ship is in. */
export function currentBiome(): BiomeDef {
  return rowOf(BIOMES, world.biomeId);
}

/** How far along the run is. */
export function sectorName(): string {
  return game.isHorde ? 'Horde' : `Sector ${voyage().sector} of ${SECTORS.length}`;
}

/** A share as a gain or a loss: +25%, −45%. */
export function signedPercent(share: number): string {
  return `${share < 0 ? '−' : '+'}${Math.round(Math.abs(share) * 100)}%`;
}

/** What a side quest asks. */
export function questOrder({ id, needed }: SideQuest): string {
  return rowOf(SIDE_QUESTS, id).order(needed);
}

/** What a side quest pays. */
export function questPay({ id }: SideQuest): string {
  return `${signedPercent(SIDE_QUEST_BONUS)} ${BONUS_NAMES[rowOf(SIDE_QUESTS, id).bonus]}`;
}

/** What the sector's mission would pay now, beside its prize. */
export function missionSalvage(): string {
  return `${formatSalvage(missionPay())} salvage`;
}
