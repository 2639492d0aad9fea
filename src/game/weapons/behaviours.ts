import { angle, atan2, dist } from '../../engine/core/math/index.ts';
import { ship } from '../../engine/core/state/index.ts';
import { showEffect } from '../../engine/vfx/effects.ts';
import { Juice } from '../../engine/vfx/juice.ts';
import { damageArea } from '../combat/damage.ts';
import type { WeaponDef, WeaponStats } from '../content/weapons.ts';
import { crowdedEnemy, nearestEnemy } from './aim.ts';
import { fireBullet } from './bullets.ts';

/** One firing of a weapon, with the ship's multipliers applied. */
export interface Volley extends Required<Omit<WeaponStats, 'interval'>> {
  weapon: string;
  color: number;
}

/** How a family of weapons finds its mark and fires. */
interface Behaviour {
  /** The distance within which an enemy is worth a volley. */
  range(volley: Volley): number;
  fire(volley: Volley): void;
}

const BOLT = { range: 520, speed: 1150, radius: 5, life: 0.6, fan: 0.085 };
const MISSILE = { range: 600, launchSpeed: 240, radius: 7, life: 2.2, fan: 0.9 };
const SHOCK_KNOCK_BACK = 620;

/** The offset of one of `count` evenly fanned shots from their middle. */
function fanned(index: number, count: number, step: number): number {
  return (index - (count - 1) / 2) * step;
}

const projectile: Behaviour = {
  range: () => BOLT.range,
  fire({ weapon, damage, count, pierce }) {
    const target = nearestEnemy(ship, BOLT.range);
    if (!target) return;
    const flightTime = dist(ship, target) / BOLT.speed;
    const heading = atan2(
      target.y + target.vy * flightTime - ship.y,
      target.x + target.vx * flightTime - ship.x,
    );
    const spec = {
      weapon,
      damage,
      pierce,
      radius: BOLT.radius,
      life: BOLT.life,
      blastRadius: 0,
      target: 0,
    };
    // The first bolt flies true and the rest alternate sides, so that an even volley cannot straddle.
    for (let i = 0; i < count; i++) {
      fireBullet(
        spec,
        heading + Math.ceil(i / 2) * (i % 2 === 0 ? -BOLT.fan : BOLT.fan),
        BOLT.speed,
      );
    }
    Juice.fire('player_shot');
  },
};

const missile: Behaviour = {
  range: () => MISSILE.range,
  fire({ weapon, damage, count, area }) {
    const spec = {
      weapon,
      damage,
      pierce: 0,
      radius: MISSILE.radius,
      life: MISSILE.life,
      blastRadius: area,
    };
    for (let i = 0; i < count; i++) {
      const target = crowdedEnemy(ship, MISSILE.range);
      if (!target) return;
      const heading = angle(ship, target) + fanned(i, count, MISSILE.fan);
      fireBullet({ ...spec, target: target.eid }, heading, MISSILE.launchSpeed);
    }
    Juice.fire('player_shot');
  },
};

const area: Behaviour = {
  range: (volley) => volley.area * 0.85,
  fire(volley) {
    damageArea(ship, volley.area, volley.damage, SHOCK_KNOCK_BACK);
    showEffect('shockWave', ship, volley.area, volley.color);
    Juice.fire('aoe_pulse');
  },
};

/** The behaviour of each family of weapons. */
export const WEAPON_BEHAVIOURS: Record<WeaponDef['archetype'], Behaviour> = {
  projectile,
  missile,
  area,
};
