import type { HULL_LIGHTS } from '../../engine/core/config/index.ts';
import type { ShipState } from '../../engine/core/state/index.ts';
import type { WeaponId } from './weapons.ts';

/** A ship that the player can fly. */
export interface HullDef {
  name: string;
  description: string;
  /** A convex outline as x, y pairs, nose along +x. */
  polygon: readonly number[];
  /** Where the flames start, in the outline's space. */
  nozzles: readonly { x: number; y: number }[];
  weapon: WeaponId;
  /** Its lamps, for the dark. */
  light: keyof typeof HULL_LIGHTS;
  /** Where it differs from the engine's plain ship. */
  stats: ShipState['_base'] & Partial<Pick<ShipState, 'fixedAngle' | 'ramThresholds'>>;
}

const pair = (x: number, y: number): HullDef['nozzles'] => [
  { x, y: -y },
  { x, y },
];

const TABLE = {
  kestrel: {
    name: 'Kestrel',
    description: 'An interceptor with no vices.',
    weapon: 'pulse',
    light: 'cone',
    polygon: [29, 0, -20, 22, -25, 8, -25, -8, -20, -22],
    nozzles: pair(-25, 6.5),
    stats: { radius: 15, thrust: 1350, maxSpeed: 255, turnSpeed: 11, movementBleed: 0.08 },
  },
  dart: {
    name: 'Dart',
    description: 'The fastest and the frailest. It runs hot, and cools as quickly.',
    weapon: 'rail',
    light: 'needle',
    polygon: [28, 0, -8, 17, -26, 5, -26, -5, -8, -17],
    nozzles: [{ x: -26, y: 0 }],
    stats: {
      radius: 12,
      thrust: 2400,
      maxSpeed: 305,
      turnSpeed: 15,
      grip: 7,
      accelCurve: 1.2,
      drag: 3.2,
      dragCurve: 0.1,
      hpMax: 70,
      shieldMax: 35,
      heatRate: 38,
      coolRate: 52,
      critChance: 0.1,
      ramSpeedBleed: 0.04,
      pushRatio: 0.7,
      enemySolidity: 0.5,
      contactSpeedBleed: 0.3,
      terrainRestitution: 0.7,
    },
  },
  anvil: {
    name: 'Anvil',
    description: 'Slow to turn and hard to stop. It rams early, and everything gives way.',
    weapon: 'nova',
    light: 'flood',
    polygon: [32, 10, 16, 27, -28, 22, -28, -22, 16, -27, 32, -10],
    nozzles: [{ x: -28, y: 0 }, ...pair(-27, 14)],
    stats: {
      radius: 21,
      thrust: 720,
      maxSpeed: 225,
      turnSpeed: 5.5,
      grip: 3.5,
      accelCurve: 4,
      drag: 1.5,
      dragCurve: 0.5,
      movementBleed: 0.3,
      boostMult: 1.9,
      hpMax: 180,
      shieldMax: 60,
      heatRate: 22,
      coolRate: 46,
      meleeMult: 1.8,
      ramThresholds: [1.22, 1.5, 1.8],
      ramSpeedBleed: 0.008,
      pushRatio: 1.5,
      enemySolidity: 0.05,
      contactSpeedBleed: 0.05,
      contactDecel: 80,
      contactCooldown: 0.8,
      terrainRestitution: 0.15,
      terrainFriction: 0.2,
    },
  },
  halo: {
    name: 'Halo',
    description: 'It hovers: it never turns, and stops dead. Thin hull, deep shield.',
    weapon: 'blades',
    light: 'lantern',
    polygon: [27, 0, 19, 19, 0, 27, -19, 19, -27, 0, -19, -19, 0, -27, 19, -19],
    nozzles: [],
    stats: {
      fixedAngle: 0,
      radius: 19,
      thrust: 1900,
      maxSpeed: 232,
      grip: 9,
      accelCurve: 3,
      drag: 5.5,
      dragCurve: 0,
      boostMult: 1.6,
      hpMax: 70,
      shieldMax: 85,
      magnetRange: 175,
      terrainRestitution: 0.9,
      terrainFriction: 0,
    },
  },
  manta: {
    name: 'Manta',
    description: 'It drifts wide, keeps its speed through any turn, and boosts the longest.',
    weapon: 'wake',
    light: 'wings',
    polygon: [22, 0, -2, 33, -18, 12, -18, -12, -2, -33],
    nozzles: pair(-15, 10),
    stats: {
      radius: 17,
      thrust: 950,
      maxSpeed: 280,
      turnSpeed: 8.5,
      grip: 1.9,
      accelCurve: 2.6,
      drag: 0.9,
      dragCurve: 0.8,
      heatRate: 20,
      coolRate: 27,
      hpMax: 95,
      luck: 1.25,
      contactDecel: 180,
      terrainFriction: 0,
    },
  },
  harrier: {
    name: 'Harrier',
    description: 'A gunship. It fires faster than the rest, and bleeds speed in a turn.',
    weapon: 'seeker',
    light: 'spot',
    polygon: [29, 7, 12, 25, -28, 24, -28, -24, 12, -25, 29, -7],
    nozzles: pair(-28, 18),
    stats: {
      radius: 18,
      thrust: 1100,
      maxSpeed: 240,
      turnSpeed: 7.5,
      grip: 6,
      accelCurve: 1.6,
      drag: 2.8,
      dragCurve: 0.35,
      movementBleed: 0.45,
      boostMult: 1.62,
      hpMax: 115,
      fireRateMult: 1.2,
      meleeMult: 0.8,
    },
  },
} satisfies Record<string, HullDef>;

/** The id of a hull. */
export type HullId = keyof typeof TABLE;

/** Every hull. Its art is the sprite of the same id. */
export const HULLS: Record<HullId, HullDef> = TABLE;

/** The hull of a run that names none. */
export const FIRST_HULL: HullId = 'kestrel';
