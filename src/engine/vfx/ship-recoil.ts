import { clamp, easeIn } from '../core/math/index.ts';

/** A squash of the hull: its scale across (`sx`) and along (`sy`), and the seconds to spring back. */
export interface RecoilProfile {
  sx: number;
  sy: number;
  dur: number;
}

/** The recoil of each family of weapons. */
export const WEAPON_RECOIL: Partial<Record<string, RecoilProfile>> = {
  projectile: { sx: 1.07, sy: 0.91, dur: 0.16 },
  missile: { sx: 1.14, sy: 0.93, dur: 0.26 },
  area: { sx: 1.22, sy: 1.18, dur: 0.4 },
};

/** Recoil by weapon id, for a weapon that differs from its family. A game fills it in. */
export const WEAPON_RECOIL_OVERRIDES: Partial<Record<string, RecoilProfile>> = {};

/** The deepest squeeze of a weapon that is about to fire. */
const ANTICIPATE_MAX = 0.12;
/** Half-swings of the spring on its way back to rest. */
const SWINGS = 2.5;

const kick = { sx: 0, sy: 0, dur: 0, age: 0 };
let squeeze = 0;

/** Squash and stretch of the ship's sprite. It is only seen: it never moves the ship. */
export const ShipRecoil = {
  /** The scale across the hull; exactly 1 at rest. */
  sx: 1,
  /** The scale along the hull; exactly 1 at rest. */
  sy: 1,

  /**
   * Reports a weapon's warm-up, 0..1. The strongest report before each `update` counts. It squeezes
   * the hull by up to 12%.
   */
  anticipate(progress: number, strength: number): void {
    const depth = ANTICIPATE_MAX * easeIn(clamp(progress, 0, 1)) * clamp(strength, 0, 1);
    squeeze = Math.max(squeeze, depth);
  },

  /**
   * Kicks the hull by the given profile, else the weapon's override, else its family's. `strength`
   * is 0..1. The squash follows the hull's own axes, whatever the angle of the shot.
   */
  fire(
    family: string,
    weaponId: string,
    _angle: number,
    strength: number,
    profile?: RecoilProfile,
  ): void {
    const recoil = profile ?? WEAPON_RECOIL_OVERRIDES[weaponId] ?? WEAPON_RECOIL[family];
    const share = clamp(strength, 0, 1);
    if (!recoil || share === 0) return;
    kick.sx = (recoil.sx - 1) * share;
    kick.sy = (recoil.sy - 1) * share;
    kick.dur = recoil.dur;
    kick.age = 0;
  },

  /** Sets `sx` and `sy` from the kick and the squeeze, then ages the kick. The loop calls it. */
  update(dt: number): void {
    const t = kick.age < kick.dur ? kick.age / kick.dur : 1;
    const spring = (1 - t) ** 2 * Math.cos(t * SWINGS * Math.PI);
    ShipRecoil.sx = (1 + kick.sx * spring) * (1 - squeeze);
    ShipRecoil.sy = (1 + kick.sy * spring) * (1 + squeeze);
    kick.age += dt;
    squeeze = 0;
  },

  /** Returns to rest at once. */
  reset(): void {
    kick.dur = 0;
    squeeze = 0;
    ShipRecoil.update(0);
  },
};
