import type { HullId, StatCardId } from '../../content/index.ts';
import type { Theme } from '../catalog/perk.ts';
import type { BaseWeaponDef } from '../catalog/weapon.ts';

/** A way to arm a ship, and to fly it. */
export interface Build {
  /** The themes of the cards and artifacts that it takes before others, and the only trades that it takes. */
  themes: readonly Theme[];
  trades: readonly StatCardId[];
  /** The kinds of weapon that it takes before others. */
  tags: readonly BaseWeaponDef['tag'][];
  /** How much it will risk to ram, and how readily it breaks off to loop. */
  bloodlust: number;
  appetite: number;
  /** The hull that suits it. */
  hull: HullId;
  /** What should deal most of its damage, if not its guns. It then spends few picks on those. */
  source?: 'ram' | 'loop';
}

const PLAIN = { themes: [], trades: [], tags: [], bloodlust: 1.5, appetite: 2 };

const TABLE = {
  any: { ...PLAIN, hull: 'kestrel' },
  ram: {
    ...PLAIN,
    themes: ['ram'],
    trades: ['spearhead'],
    bloodlust: 8,
    appetite: 0,
    hull: 'anvil',
    source: 'ram',
  },
  loop: {
    ...PLAIN,
    themes: ['loop'],
    trades: ['firebrand'],
    appetite: 4,
    hull: 'kestrel',
    source: 'loop',
  },
  guns: { ...PLAIN, themes: ['guns', 'range'], tags: ['kinetic', 'energy'], hull: 'dart' },
  blast: { ...PLAIN, themes: ['blast'], tags: ['explosive'], hull: 'harrier' },
  fire: { ...PLAIN, themes: ['fire', 'heat'], tags: ['thermal'], hull: 'manta' },
} satisfies Record<string, Build>;

/** The id of a build. */
export type BuildId = keyof typeof TABLE;

/** The builds that a pilot can be told to prefer. With `any` it takes the best of what comes. */
export const BUILDS: Record<BuildId, Build> = TABLE;
