// The rules of all the content, as typed tables. Loading this hands them to the systems, and loads no art.

import type { BountyRules } from '../game/catalog/bounty.ts';
import type { FoeDef, HarmDef } from '../game/catalog/enemy.ts';
import { install } from '../game/catalog/index.ts';
import type { MissionRules } from '../game/catalog/mission.ts';
import { rowsWith, tableOf } from '../game/catalog/table.ts';
import { type Fork, forksOf, type WeaponDef } from '../game/catalog/weapon.ts';
import { ARTIFACTS } from './artifacts.ts';
import { BIOMES } from './biomes.ts';
import * as bosses from './bosses/index.ts';
import * as bounties from './bounties/index.ts';
import { STAT_CARDS } from './cards.ts';
import * as enemies from './enemies/index.ts';
import { LOCKABLE } from './feats.ts';
import type * as forks from './forks/index.ts';
import * as hulls from './hulls/index.ts';
import { RUNGS } from './ladder.ts';
import { GAUGES } from './measures.ts';
import * as missions from './missions/index.ts';
import { FIRST_MODE, MODES } from './modes.ts';
import { MUTATORS } from './mutators.ts';
import { PICKUPS } from './pickups.ts';
import { MISSION_REWARDS, PRIZES, STAR_PRIZES, WHEEL_SLOTS } from './prizes.ts';
import { HORDE_SECTOR, SECTORS } from './sectors.ts';
import { SIDE_QUESTS } from './side-quests.ts';
import * as sites from './sites/index.ts';
import { SUPPLIES } from './supplies.ts';
import * as arms from './weapons/index.ts';

export * from './artifacts.ts';
export * from './biomes.ts';
export * from './cards.ts';
export * from './feats.ts';
export * from './ladder.ts';
export * from './measures.ts';
export * from './modes.ts';
export * from './mutators.ts';
export * from './pickups.ts';
export * from './prizes.ts';
export * from './sectors.ts';
export * from './side-quests.ts';
export * from './supplies.ts';

/** The weapons and the fusions together, and the id of anything that can sit in a weapon slot. */
export const ARSENAL = tableOf(arms) as Record<ArmId, WeaponDef>;
export type ArmId = keyof typeof arms;

/** The weapons that cards can give. */
export const WEAPONS = rowsWith(tableOf(arms), 'slot');

/** What the weapons can become. */
export const FORKS = forksOf(WEAPONS) as Record<ForkId, Fork>;
export type ForkId = keyof typeof forks;

/** All that can fire: weapons, fusions and forks. */
export const ARMS: Record<ArmId | ForkId, WeaponDef> = { ...ARSENAL, ...FORKS };

/** The fusion of each pair of damage tags. */
export const FUSIONS = rowsWith(tableOf(arms), 'tags');

/** The enemies that the director sends. */
export const ENEMIES = rowsWith(tableOf(enemies), 'weight');
export type EnemyId = keyof typeof ENEMIES;

export const BOSSES = tableOf(bosses);
export type BossId = keyof typeof BOSSES;

/** All that can be in `world.enemies`. Each is drawn with the sprite of its id. */
export const FOES: Record<FoeId, FoeDef> = { ...tableOf(enemies), ...BOSSES };
export type FoeId = keyof typeof enemies | BossId;

/** Each is drawn with the sprite of its id. */
export const HULLS = tableOf(hulls);
export type HullId = keyof typeof HULLS;

/** The hull of a run that names none. */
export const FIRST_HULL: HullId = 'kestrel';

export const SITES = tableOf(sites);
export type SiteId = keyof typeof SITES;

export const MISSIONS: Record<MissionType, MissionRules> = tableOf(missions);
export type MissionType = keyof typeof missions;

export const BOUNTIES: Record<BountyType, BountyRules> = tableOf(bounties);
export type BountyType = keyof typeof bounties;

/** Every id that `game.lastHurtBy` and a forecast's source can hold. */
export const HARMS: Record<string, HarmDef> = Object.assign(
  { ...FOES },
  ...[...Object.values(MISSIONS), ...Object.values(SITES)].map(({ hazards }) => hazards),
);

install({
  weapons: WEAPONS,
  forks: FORKS,
  fusions: FUSIONS,
  enemies: ENEMIES,
  bosses: BOSSES,
  hulls: HULLS,
  sites: SITES,
  missions: MISSIONS,
  bounties: BOUNTIES,
  arsenal: ARSENAL,
  arms: ARMS,
  foes: FOES,
  harms: HARMS,
  statCards: STAT_CARDS,
  artifacts: ARTIFACTS,
  prizes: PRIZES,
  supplies: SUPPLIES,
  pickups: PICKUPS,
  sideQuests: SIDE_QUESTS,
  biomes: BIOMES,
  modes: MODES,
  twists: { ...RUNGS, ...MUTATORS },
  ladder: Object.keys(RUNGS),
  gauges: Object.entries(GAUGES).map(([id, gauge]) => ({ id, ...gauge })),
  sectors: SECTORS,
  hordeSector: HORDE_SECTOR,
  starPrizes: STAR_PRIZES,
  missionRewards: MISSION_REWARDS,
  wheelSlots: WHEEL_SLOTS,
  lockable: LOCKABLE,
  firstMode: FIRST_MODE,
  swarmer: 'mite' satisfies EnemyId,
  wingman: 'lancer' satisfies EnemyId,
});
