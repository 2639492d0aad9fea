/** No viewport shows anything further than this from the ship, so spawns beyond it are unseen. */
export const VIEW_RADIUS = 1050;

/** Gameplay constants, in world units and seconds. */
export const CFG = {
  gridCell: 28,
  camera: {
    /** Every viewport shows about this much of the world. */
    area: 1440 * 810,
    /** The camera looks this many seconds of travel ahead, up to `maxLead` units. */
    lead: 0.24,
    maxLead: 120,
    /** The share of the way to its lead that the camera covers each step. */
    ease: 0.045,
  },
  heat: {
    max: 100,
    /** What full heat adds to the boost's multiplier on thrust and top speed. */
    boostBonus: 0.45,
    stallCoolRate: 62,
    /** Radians a second. */
    stallSpin: 13,
  },
  flight: {
    /** The share of its thrust and top speed that a ship keeps after an electric hit. */
    shockedPower: 0.65,
    /** Constant braking while coasting, which turns an endless glide into a clean stop. */
    brake: 70,
  },
  /** The grace after a hit, and after the hit that breaks the shield. */
  hitGrace: 0.35,
  shieldBreakGrace: 0.8,
  hitFlash: 0.4,
  /** How long the shield shows its breaking, and its coming back. */
  shieldFlare: 0.6,
  spawnIntro: 0.6,
  fireGlow: 0.12,
  starPower: { damage: 2, speed: 1.2, eventSeconds: 15, starSeconds: 60, warningSeconds: 3 },
  /** A warp puddle takes hold, and lets go, over these seconds. Top speed gains a share of its buff. */
  warp: { inSeconds: 0.15, outSeconds: 2.5, speedShare: 0.3 },
} as const;
