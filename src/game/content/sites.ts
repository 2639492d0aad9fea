import type { StatChange } from '../progress/buffs.ts';

/** A kind of place worth flying to. */
export interface SiteDef {
  name: string;
  description: string;
  /** 0xRRGGBB. */
  color: number;
}

const TABLE = {
  event: {
    name: 'Star Ring',
    description: 'Stay inside to charge it for its prize.',
    color: 0xffd25a,
  },
  regen: {
    name: 'Repair Station',
    description: 'Mends a hull inside it, until it runs dry.',
    color: 0x62ff9a,
  },
  puddles: {
    name: 'Warp Puddle',
    description: 'More thrust and no heat, for a moment after too.',
    color: 0xa07bff,
  },
  sigil: {
    name: 'Sigil',
    description: 'Fly through it for a boost that lasts a while.',
    color: 0x7df0ff,
  },
  disco: {
    name: 'Disco Ball',
    description: 'Ram it, and it sprays beams all round.',
    color: 0xf0c8ff,
  },
  pylons: {
    name: 'Arc Pylons',
    description: 'Touch two or more, and lightning joins them.',
    color: 0x9fd0ff,
  },
  shoal: {
    name: 'Jellyfish',
    description: 'They shock whatever comes close, friend or foe.',
    color: 0x6ff2e4,
  },
  garden: {
    name: 'Blossoms',
    description: 'They open into crystals when the ship is near.',
    color: 0xc8ff7a,
  },
  depot: {
    name: 'Crates',
    description: 'Shoot or ram them for salvage and pickups.',
    color: 0xffc27a,
  },
  wreck: {
    name: 'Wreck',
    description: 'A hard knock shakes salvage loose. Its junk makes a fine missile.',
    color: 0xd6c08a,
  },
} satisfies Record<string, SiteDef>;

/** The id of a kind of site. */
export type SiteId = keyof typeof TABLE;

/** Every kind of site. */
export const SITES: Record<SiteId, SiteDef> = TABLE;

/** What each sigil gives. Its name is the buff's label. */
export const SIGILS = {
  fury: {
    name: 'Sigil of Fury',
    color: 0xffb050,
    change: { stat: 'damageMult', mode: 'percent', value: 0.5 },
  },
  haste: {
    name: 'Sigil of Haste',
    color: 0x7df0ff,
    change: { stat: 'fireRateMult', mode: 'percent', value: 0.4 },
  },
  iron: {
    name: 'Sigil of Iron',
    color: 0xe6eeff,
    change: { stat: 'meleeMult', mode: 'percent', value: 1.5 },
  },
  greed: {
    name: 'Sigil of Greed',
    color: 0x62ff9a,
    change: { stat: 'magnetRange', mode: 'percent', value: 2 },
  },
} satisfies Record<string, { name: string; color: number; change: StatChange }>;

/** The kinds of solid structure. Each is drawn by the look of the same id. */
export const STRUCTURES = ['hulk', 'outpost'] as const;

/** The kinds of scenery, which touches nothing. Each is drawn by the look of the same id. */
export const FLOATERS = ['satellite', 'shard', 'buoy'] as const;
