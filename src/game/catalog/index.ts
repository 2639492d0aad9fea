import type { BountyRules } from './bounty.ts';
import type { BossDef, EnemyDef, FoeDef, HarmDef } from './enemy.ts';
import type { GaugeDef } from './feat.ts';
import type { MissionRules } from './mission.ts';
import type { ArtifactDef, Perk, StatCardDef } from './perk.ts';
import type {
  BiomeDef,
  HullDef,
  ModeDef,
  PickupDef,
  PrizeDef,
  SectorDef,
  SideQuestDef,
  SupplyDef,
} from './rows.ts';
import type { SiteRules } from './site.ts';
import type { TwistDef } from './twist.ts';
import type { BaseWeaponDef, Fork, FusionDef, WeaponDef } from './weapon.ts';

// What the systems know of the content: tables of interfaces, which `src/content` fills as it loads.

type Table<Row> = Readonly<Record<string, Row>>;

/** All the content of the game. */
export interface Content {
  weapons: Table<BaseWeaponDef>;
  forks: Table<Fork>;
  fusions: Table<FusionDef>;
  enemies: Table<EnemyDef>;
  bosses: Table<BossDef>;
  hulls: Table<HullDef>;
  sites: Table<SiteRules>;
  missions: Table<MissionRules>;
  bounties: Table<BountyRules>;
  /** The weapons and the fusions together. */
  arsenal: Table<WeaponDef>;
  /** Those and the forks: all that can fire. */
  arms: Table<WeaponDef>;
  /** All that can be in `world.enemies`; and with the hazards, all that can hurt the ship. */
  foes: Table<FoeDef>;
  harms: Table<HarmDef>;

  statCards: Table<StatCardDef>;
  artifacts: Table<ArtifactDef>;
  prizes: Table<PrizeDef>;
  supplies: Table<SupplyDef>;
  pickups: Table<PickupDef>;
  sideQuests: Table<SideQuestDef>;
  biomes: Table<BiomeDef>;
  modes: Table<ModeDef>;
  /** The rungs and the mutators together, and the ids of the rungs from the bottom. */
  twists: Table<TwistDef>;
  ladder: readonly string[];
  /** What each run measures of itself, for the feats. */
  gauges: readonly (GaugeDef & { id: string })[];
  sectors: readonly SectorDef[];
  hordeSector: SectorDef;

  /** Lists of prizes, by what gives them. */
  starPrizes: readonly string[];
  missionRewards: readonly string[];
  wheelSlots: readonly string[];
  /** The ids of the content that a feat must unlock. */
  lockable: readonly string[];
  /** The mode of a run that names none. */
  firstMode: string;
  /** The enemy of waves, raids and hatchings, and the one that flanks a patrol's leader. */
  swarmer: string;
  wingman: string;
}

interface Catalog extends Content {
  /** The artifacts and the stat cards together. */
  perks: Table<Perk>;
}

/** The content. It is empty until `src/content` has loaded, so never read it at the top of a module. */
export const catalog = {} as Readonly<Catalog>;

/** Hands the systems their content. */
export function install(content: Content): void {
  Object.assign(catalog, content, { perks: { ...content.artifacts, ...content.statCards } });
}
