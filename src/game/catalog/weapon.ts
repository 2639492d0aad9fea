import type { PlayerBullet, RecoilProfile, Sting, WEAPON_SLOTS } from '../../engine/index.ts';
import type { Ordered } from './table.ts';

/** What sort of harm a weapon does. A pair of these names a fusion. */
type DamageTag = 'kinetic' | 'energy' | 'explosive' | 'thermal';

/** What a weapon does at one level, before the ship's multipliers. */
export interface WeaponStats {
  damage: number;
  /** Seconds between volleys. */
  interval: number;
  /** Projectiles in a volley. */
  count: number;
  /** Further enemies that one projectile passes through, jumps to or spreads to. */
  pierce: number;
  /** The radius of its blast, or its reach. */
  area: number;
}

/** What a card usually calls each stat. */
export const STAT_LABELS: Record<keyof WeaponStats, string> = {
  damage: 'Damage',
  interval: 'Reload, s',
  count: 'Shots',
  pierce: 'Extra targets',
  area: 'Blast radius',
};

/** A weapon that aims and fires itself. `Own` is what its projectiles keep for themselves. */
export interface WeaponDef<Own = unknown> extends Ordered {
  name: string;
  description: string;
  /** 0xRRGGBB. */
  color: number;
  /** Each stat at every level, or one number for all of them. */
  stats: Partial<Record<keyof WeaponStats, number | readonly number[]>>;
  /** What a card calls a stat, where `STAT_LABELS` would mislead. Null hides one that changes nothing. */
  labels?: Partial<Record<keyof WeaponStats, string | null>>;
  /** The factor on its hits to a boss, for a weapon whose strength is in hitting many at once. */
  againstBosses?: number;
  /** The seconds before a volley in which the hull tenses, how it then kicks, and how much both show. */
  warmUp: number;
  recoil: RecoilProfile;
  shipPulseStrength: number;
  sound: Sting;
  /** It fires only with an enemy this near; without this, always. */
  range?: number | ((volley: Volley) => number);
  fire(volley: Volley): void;
  /** One step of one of its projectiles. Returns false once that is spent. */
  fly?(bullet: PlayerBullet & { own?: Own }): boolean;
}

/** A weapon that cards can give. */
export interface BaseWeaponDef<Own = unknown> extends WeaponDef<Own> {
  slot: keyof typeof WEAPON_SLOTS;
  tag: DamageTag;
}

/** What two weapons at their last level become. It has one level. */
export interface FusionDef<Own = unknown> extends WeaponDef<Own> {
  tags: readonly [DamageTag, DamageTag];
}

/** The last level of a weapon that is not a fusion. */
export const MAX_WEAPON_LEVEL = 5;

/** One of a weapon's stats at a level; 0 if it has no such stat. */
export function statAt(def: WeaponDef, stat: keyof WeaponStats, level: number): number {
  const values = def.stats[stat] ?? 0;
  return typeof values === 'number' ? values : values[level - 1]!;
}

/** One firing of a weapon, with the ship's multipliers applied. */
export interface Volley extends WeaponStats {
  weapon: string;
}

/** A blow, whoever it lands on. */
export interface Hit {
  /** The id of the weapon or artifact, or `'ram'` or `'loop'`. */
  source: string;
  damage: number;
  /** The speed that an enemy of mass 1 gains. */
  knockBack: number;
  /** It cracks armour, as a ram and a loop's fire do. */
  cracks?: boolean;
}
