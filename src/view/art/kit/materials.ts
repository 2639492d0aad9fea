import { mixColor } from '../../color.ts';
import { GOLD, PLAYER_CYAN } from './color.ts';

/** What a plate is made of, and how it is formed. */
export interface Material {
  readonly color: number;
  /** Width of the chamfer round the plate, in world units. */
  readonly bevel: number;
  /** How far the face bulges: 0 is flat, 1 is close to a half round. */
  readonly camber: number;
  /** Strength of highlights, 0 to 1. */
  readonly gloss: number;
  /** Share of bare metal, which Star Power turns to chrome. */
  readonly metal: number;
  /** Width of the edge that glows in the craft's signature colour, in world units. */
  readonly rim: number;
}

/** The silver-white skin of the player's craft. */
export const ARMOUR: Material = {
  color: 0xeef4fc,
  bevel: 0.7,
  camber: 0.8,
  gloss: 0.7,
  metal: 1,
  rim: 0,
};

/** Darker bare metal, for the parts that stand behind armour. */
export const STEEL: Material = { ...ARMOUR, color: 0x9aabc9 };

/** The dark frame under every skin. */
export const STRUCTURE: Material = {
  color: 0x262d42,
  bevel: 0.6,
  camber: 0.5,
  gloss: 0.35,
  metal: 0,
  rim: 0,
};

/** The glass of a window or a dome. */
export const CANOPY: Material = {
  ...STRUCTURE,
  color: mixColor(PLAYER_CYAN, 0x04204a, 0.7),
  camber: 1,
  gloss: 1,
};

/** A canopy with a lit edge, as the player's hulls have. */
export const COCKPIT: Material = { ...CANOPY, rim: 0.6 };

/** The round, polished exhaust of a hull's engine. */
export const EXHAUST: Material = { ...STRUCTURE, camber: 1, gloss: 0.8 };

/** Cut crystal: its chamfers meet in ridges, so every edge has a flat facet. */
export function crystal(color: number): Material {
  return { color, bevel: 7, camber: 0, gloss: 1, metal: 0, rim: 0.35 };
}

/** The unlit inside of a barrel or a hatch. */
export const HOLLOW: Material = { ...STRUCTURE, color: 0x080a14, camber: -0.8, gloss: 0.2 };

/** Plating in a signature colour: dark `shell` with a lit rim, dark `panel`, and bright `enamel`. */
export function plating(signature: number): { shell: Material; panel: Material; enamel: Material } {
  const base = { bevel: 0.9, camber: 0.85, gloss: 0.6, metal: 0 };
  return {
    shell: { ...base, color: mixColor(0x141a30, signature, 0.08), rim: 1.2 },
    panel: { ...base, color: mixColor(0x2c3656, signature, 0.08), rim: 0 },
    enamel: { ...base, color: mixColor(0x141a30, signature, 0.86), bevel: 0.6, rim: 0 },
  };
}

/** The blue cells of a solar wing. */
export const SOLAR: Material = { ...STRUCTURE, color: 0x1c3f92, camber: 0.15, gloss: 0.9 };

/** Polished yellow metal. */
export const BRASS: Material = { ...ARMOUR, color: GOLD, bevel: 0.6 };

/** Bright metal ground to an edge, for the player's blades and spikes. */
export const CUTTING_EDGE: Material = { ...ARMOUR, bevel: 1.4, camber: 0.2 };

/** The dull outer plates of a derelict. */
export const SKIN: Material = { ...STEEL, color: 0x8793ab, camber: 0.45, gloss: 0.4 };

/** The dark floor under a derelict's skin. */
export const DECK: Material = { ...STRUCTURE, color: 0x39425c, camber: 0.2 };

/** The struts and ribs of a derelict. */
export const GIRDER: Material = { ...STEEL, color: 0x5c6680, bevel: 0.4 };
