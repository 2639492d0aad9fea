import { randInt } from '../../engine/index.ts';
import { idsOf } from '../catalog/table.ts';

/** What sets one elite apart. */
export interface AffixDef {
  name: string;
  description: string;
  /** 0xRRGGBB, for its aura and its badge. */
  color: number;
}

const TABLE = {
  swift: { name: 'Swift', description: 'Flies much faster.', color: 0x7df0ff },
  warded: {
    name: 'Warded',
    description: 'Has a shield all round, which must break first.',
    color: 0x6f9bff,
  },
  volatile: { name: 'Volatile', description: 'Explodes a moment after it dies.', color: 0xffb040 },
  regenerating: { name: 'Regenerating', description: 'Mends itself.', color: 0x62ff9a },
  commander: { name: 'Commander', description: 'Speeds up the enemies round it.', color: 0xffe96a },
  barbed: { name: 'Barbed', description: 'Throws rings of shots.', color: 0xe08cff },
} satisfies Record<string, AffixDef>;

/** The id of an affix. */
export type AffixId = keyof typeof TABLE;

/** Every affix. */
export const AFFIXES: Record<AffixId, AffixDef> = TABLE;

/** An elite's factors on its kind's numbers, and the health that it has on top. */
export const ELITE = { hp: 5, extraHp: 120, radius: 1.35, mass: 4, xp: 8 } as const;

/** One affix, or two that differ, each as likely as the next. */
export function pickAffixes(count = 1): AffixId[] {
  const ids = idsOf(AFFIXES);
  return Array.from({ length: count }, () => ids.splice(randInt(0, ids.length - 1), 1)[0]!);
}
