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
  /** The two things that it can become at `FORK_LEVEL`. */
  forks: readonly [ForkDef, ForkDef];
}

/** How the hull moves as a weapon fires. */
type Feel = Pick<WeaponDef, 'warmUp' | 'recoil' | 'shipPulseStrength'>;

/**
 * What a weapon can become. Its stats start at `FORK_LEVEL`. It keeps its weapon's slot and tag,
 * and also its feel and its factor against bosses unless it gives its own.
 */
export interface ForkDef<Own = unknown>
  extends Omit<WeaponDef<Own>, keyof Feel | 'order'>, Partial<Feel> {
  id: string;
}

/** A fork, completed by what it keeps of its weapon. */
export interface Fork extends WeaponDef {
  id: string;
  /** The id of that weapon, to which its damage is credited. */
  weapon: string;
}

/** What two weapons at their last level become. */
export interface FusionDef<Own = unknown> extends WeaponDef<Own> {
  tags: readonly [DamageTag, DamageTag];
  /** What its second and its third level add, a line each. */
  growth: readonly [string, string];
}

/** The last level of a weapon that is not a fusion. */
export const MAX_WEAPON_LEVEL = 5;

/** The level at which a weapon becomes one of its two forks. */
export const FORK_LEVEL = 3;

/** The last level of a fusion. */
export const MAX_FUSION_LEVEL = 3;

/** The forks of some weapons, by id. */
export function forksOf(weapons: Readonly<Record<string, BaseWeaponDef>>): Record<string, Fork> {
  const forks = Object.entries(weapons).flatMap(([weapon, def]) => {
    const { warmUp, recoil, shipPulseStrength, againstBosses } = def;
    const kept = { weapon, warmUp, recoil, shipPulseStrength, againstBosses };
    return def.forks.map((fork) => [fork.id, { ...kept, ...fork }] as const);
  });
  return Object.fromEntries(forks);
}

/** A stat of a weapon, a fork or a fusion at a level; 0 if it has no such stat. */
export function statAt(def: WeaponDef, stat: keyof WeaponStats, level: number): number {
  const values = def.stats[stat] ?? 0;
  return typeof values === 'number' ? values : values[level - ('weapon' in def ? FORK_LEVEL : 1)]!;
}

/** One firing of a weapon, with the ship's multipliers applied. */
export interface Volley extends WeaponStats {
  /** The id of the weapon, fork or fusion. */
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
