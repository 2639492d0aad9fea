// The looks of all the content. The types here fail if a thing has rules and no look.

import { idsOf } from '../game/catalog/table.ts';
import type { Drawing } from '../view/art/drawing.ts';
import type { SpriteRecipe } from '../view/art/recipe.ts';
import type { FoeLook } from '../view/foes/look.ts';
import type { BountyLook, MissionLook } from '../view/missions/look.ts';
import type { SiteLook } from '../view/places/look.ts';
import type { HullLook } from '../view/ship/look.ts';
import type { WeaponLook } from '../view/weapons/look.ts';
import * as bosses from './bosses/looks.ts';
import * as bounties from './bounties/looks.ts';
import * as enemies from './enemies/looks.ts';
import * as forks from './forks/looks.ts';
import * as hulls from './hulls/looks.ts';
import {
  type ArmId,
  ARMS,
  BOUNTIES,
  type BountyType,
  type FoeId,
  FOES,
  type ForkId,
  type HullId,
  HULLS,
  MISSIONS,
  type MissionType,
  type SiteId,
  SITES,
} from './index.ts';
import * as missions from './missions/looks.ts';
import * as sites from './sites/looks.ts';
import * as weapons from './weapons/looks.ts';

type SpritesOf<Module> = Module extends { sprites: infer Sprites } ? Sprites : never;
type NamesIn<Sprites> = Sprites extends unknown ? keyof Sprites : never;

function spritesOf<Modules extends object>(
  modules: Modules,
): Record<NamesIn<SpritesOf<Modules[keyof Modules]>>, SpriteRecipe> {
  const all = Object.values(modules) as { sprites?: Record<string, SpriteRecipe> }[];
  return Object.assign({}, ...all.map(({ sprites }) => sprites));
}

/** One export of each thing's look, in the order of the things' table. */
function each<Id extends string, Name extends string, Value>(
  table: Record<Id, unknown>,
  modules: Record<NoInfer<Id>, Record<Name, Value>>,
  name: Name,
): Record<Id, Value> {
  return Object.fromEntries(idsOf(table).map((id) => [id, modules[id][name]])) as Record<Id, Value>;
}

const arms = { ...weapons, ...forks };

export const WEAPON_LOOKS = each<ArmId | ForkId, 'look', WeaponLook>(ARMS, arms, 'look');
export const FOE_LOOKS = each<FoeId, 'look', FoeLook>(FOES, { ...enemies, ...bosses }, 'look');
export const HULL_LOOKS = each<HullId, 'look', HullLook>(HULLS, hulls, 'look');
export const SITE_LOOKS = each<SiteId, 'look', SiteLook>(SITES, sites, 'look');
export const MISSION_LOOKS = each<MissionType, 'look', MissionLook>(MISSIONS, missions, 'look');
export const BOUNTY_LOOKS = each<BountyType, 'look', BountyLook>(BOUNTIES, bounties, 'look');

/** The icon of each weapon, fork, site, mission and bounty. */
export const CONTENT_ICONS: Record<string, Drawing> = {
  ...each(ARMS, arms, 'icon'),
  ...each(SITES, sites, 'icon'),
  ...each(MISSIONS, missions, 'icon'),
  ...each(BOUNTIES, bounties, 'icon'),
};

/** The sprites that a player must tell apart by silhouette. Each hull and foe has one of its own id. */
export const HULL_SPRITES = spritesOf(hulls) satisfies Record<HullId, SpriteRecipe>;
export const ENEMY_SPRITES = spritesOf(enemies);
export const BOSS_SPRITES = spritesOf(bosses);

/** Every sprite that the content brings to the atlas. */
export const CONTENT_SPRITES = {
  ...HULL_SPRITES,
  ...ENEMY_SPRITES,
  ...BOSS_SPRITES,
  ...spritesOf(arms),
  ...spritesOf(sites),
  ...spritesOf(missions),
} satisfies Record<FoeId, SpriteRecipe> & Record<string, SpriteRecipe>;
