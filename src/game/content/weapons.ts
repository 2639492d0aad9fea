/** What a weapon does at one level, before the ship's multipliers. */
export interface WeaponStats {
  damage: number;
  /** Seconds between volleys. */
  interval: number;
  /** Projectiles in a volley. */
  count?: number;
  pierce?: number;
  /** The radius of its blast. */
  area?: number;
}

/** A weapon that aims and fires itself. */
export interface WeaponDef {
  name: string;
  description: string;
  /** Its family, which gives it its behaviour and its recoil. */
  archetype: 'projectile' | 'missile' | 'area';
  /** 0xRRGGBB. */
  color: number;
  /** The seconds before a volley in which the hull tenses, and how much it shows, 0..1. */
  warmUp: number;
  shipPulseStrength: number;
  levels: readonly WeaponStats[];
}

const TABLE = {
  pulse: {
    name: 'Pulse Cannon',
    description: 'Quick bolts at the nearest enemy.',
    archetype: 'projectile',
    color: 0x4fd8ff,
    warmUp: 0.08,
    shipPulseStrength: 0.5,
    levels: [
      { damage: 10, interval: 0.3, count: 1, pierce: 1 },
      { damage: 10, interval: 0.3, count: 2, pierce: 1 },
      { damage: 13, interval: 0.26, count: 2, pierce: 2 },
      { damage: 15, interval: 0.24, count: 3, pierce: 2 },
      { damage: 18, interval: 0.2, count: 4, pierce: 3 },
    ],
  },
  seeker: {
    name: 'Seeker Rack',
    description: 'Missiles that home on the thick of the crowd and explode.',
    archetype: 'missile',
    color: 0xffa04a,
    warmUp: 0.25,
    shipPulseStrength: 0.8,
    levels: [
      { damage: 22, interval: 1.7, count: 1, area: 70 },
      { damage: 22, interval: 1.7, count: 2, area: 70 },
      { damage: 28, interval: 1.5, count: 2, area: 82 },
      { damage: 32, interval: 1.5, count: 3, area: 88 },
      { damage: 40, interval: 1.3, count: 4, area: 96 },
    ],
  },
  nova: {
    name: 'Nova Coil',
    description: 'A shock wave that hurls back everything near the ship.',
    archetype: 'area',
    color: 0x8f9dff,
    warmUp: 0.5,
    shipPulseStrength: 1,
    levels: [
      { damage: 14, interval: 2.6, area: 150 },
      { damage: 19, interval: 2.5, area: 170 },
      { damage: 25, interval: 2.3, area: 190 },
      { damage: 32, interval: 2.1, area: 210 },
      { damage: 42, interval: 1.9, area: 240 },
    ],
  },
} satisfies Record<string, WeaponDef>;

/** The id of a weapon. */
export type WeaponId = keyof typeof TABLE;

/** Every weapon. */
export const WEAPONS: Record<WeaponId, WeaponDef> = TABLE;
