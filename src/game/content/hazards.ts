import { FOES } from './bosses.ts';

/** Something that can hurt the ship. */
export interface HarmDef {
  name: string;
  /** 0xRRGGBB. */
  color: number;
  damage: number;
}

/** What hurts the ship without being an enemy. */
export const HAZARDS = {
  flare: { name: 'Solar Flare', color: 0xffb040, damage: 20 },
  jellyfish: { name: 'Jellyfish', color: 0x6ff2e4, damage: 10 },
} satisfies Record<string, HarmDef>;

/** Every id that `game.lastHurtBy` and a forecast's source can hold. */
export const HARMS: Record<string, HarmDef> = { ...FOES, ...HAZARDS };
