import type { ShipState } from '../../engine/core/state/index.ts';
import type { WeaponId } from './weapons.ts';

/** A ship that the player can fly. */
export interface HullDef {
  name: string;
  /** A convex outline as x, y pairs, nose along +x. */
  polygon: readonly number[];
  /** Where the flames start, in the outline's space. */
  nozzles: readonly { x: number; y: number }[];
  weapon: WeaponId;
  /** Where it differs from the engine's plain ship. */
  stats: ShipState['_base'];
}

/** Every hull. Its art is the sprite of the same id. */
export const HULLS = {
  kestrel: {
    name: 'Kestrel',
    polygon: [29, 0, -20, 22, -25, 8, -25, -8, -20, -22],
    nozzles: [
      { x: -25, y: -6.5 },
      { x: -25, y: 6.5 },
    ],
    weapon: 'pulse',
    stats: { radius: 15, thrust: 1350, maxSpeed: 255, turnSpeed: 11 },
  },
} satisfies Record<string, HullDef>;

/** The hull of a run that names none. */
export const FIRST_HULL: keyof typeof HULLS = 'kestrel';
