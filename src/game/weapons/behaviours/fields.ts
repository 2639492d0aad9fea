// The area and the special weapons.

import { SIM_DT } from '../../../engine/core/config/index.ts';
import {
  along,
  angle,
  magnitude,
  randRange,
  randTo,
  TAU,
} from '../../../engine/core/math/index.ts';
import { drift, ship } from '../../../engine/core/state/index.ts';
import { Juice } from '../../../engine/vfx/juice.ts';
import { damageArea, damageEnemy, ignite } from '../../combat/harm-enemy.ts';
import { ahead, crowdedEnemy, isEnemyNear, nearestEnemy } from '../aim.ts';
import { aimAt, flyLobbed, moveTo, strike, sweep } from '../flight.ts';
import { explode, hitOf, isPulsing, launch, lobAt, show, type WeaponBehaviour } from '../kit.ts';
import { renewEscort } from './escort.ts';

const NOVA_KNOCK_BACK = 620;
const FLAK = { range: 640, scatter: 110, flight: 0.65, stagger: 0.05 };
/** A flame grows by `swell` units a second, and burns for `burn` times its damage a second. */
const FLAME = { radius: 10, life: 0.42, swell: 70, waver: 0.16, burn: 1.4 };
/** An armed mine creeps toward an enemy within `lure`, at `creep` units a second. */
const MINE = { speed: 110, radius: 34, life: 12, arming: 0.35, slide: 0.93, lure: 130, creep: 150 };
/** A blade can cut the same enemy again after `pulseSteps`. */
const BLADE = { radius: 21, spin: 4.2, pulseSteps: 18, knockBack: 240 };
/** The ship's speed at which a patch does its stated damage, and the least share of that. */
const PATCH = { speed: 0, life: 2.2, pulseSteps: 20, cruise: 260, least: 0.6 };

export const nova: WeaponBehaviour = {
  range: (volley) => volley.area * 0.85,
  fire(volley) {
    damageArea(ship, volley.area, hitOf(volley, NOVA_KNOCK_BACK));
    show('shockWave', volley, ship, volley.area);
    Juice.fire('aoe_pulse');
  },
};

export const flak: WeaponBehaviour = {
  range: FLAK.range,
  fire(volley) {
    const target = crowdedEnemy(FLAK.range);
    if (!target) return;
    const centre = { x: target.x + target.vx * FLAK.flight, y: target.y + target.vy * FLAK.flight };
    for (let i = 0; i < volley.count; i++) {
      lobAt(
        volley,
        ship,
        along(centre, randTo(TAU), i === 0 ? 0 : randTo(FLAK.scatter)),
        FLAK.flight + FLAK.stagger * i,
      );
    }
  },
  fly: flyLobbed,
};

export const torch: WeaponBehaviour = {
  range: (volley) => volley.area,
  fire(volley) {
    const target = nearestEnemy(ship, volley.area);
    if (!target) return;
    const heading = angle(ship, target) + randRange(-FLAME.waver, FLAME.waver);
    const flame = launch(volley, ship, heading, { ...FLAME, speed: volley.area / FLAME.life });
    flame.vx += ship.vx / 2;
    flame.vy += ship.vy / 2;
  },
  fly(bullet) {
    bullet.radius += FLAME.swell * SIM_DT;
    drift(bullet, SIM_DT);
    return sweep(bullet, (enemy) => {
      damageEnemy(enemy, hitOf(bullet, 20), ship);
      ignite(enemy, bullet.damage * FLAME.burn, bullet.weapon);
      return true;
    });
  },
};

export const mines: WeaponBehaviour = {
  fire: (volley) => void launch(volley, ship, ahead() + Math.PI + randRange(-0.5, 0.5), MINE),
  fly(bullet) {
    bullet.vx *= MINE.slide;
    bullet.vy *= MINE.slide;
    drift(bullet, SIM_DT);
    if (bullet.age < MINE.arming) return true;
    const prey = nearestEnemy(bullet, MINE.lure);
    if (prey) aimAt(bullet, angle(bullet, prey), MINE.creep);
    if (!prey || !isEnemyNear(bullet, bullet.radius)) return true;
    explode(bullet);
    return false;
  },
};

export const blades: WeaponBehaviour = {
  fire: (volley) => renewEscort(volley, BLADE.radius, volley.area),
  fly(bullet) {
    bullet.angle += BLADE.spin * ship.fireRateMult * SIM_DT;
    moveTo(bullet, along(ship, bullet.angle, bullet.area));
    if (isPulsing(bullet, BLADE.pulseSteps / ship.fireRateMult)) bullet.hits.clear();
    if (ship.stalled) return true;
    return sweep(bullet, (enemy) => (strike(bullet, enemy, BLADE.knockBack), true), false);
  },
};

export const wake: WeaponBehaviour = {
  fire(volley) {
    const pace = Math.max(PATCH.least, magnitude(ship.vx, ship.vy) / PATCH.cruise);
    launch(volley, along(ship, ahead(), -ship.radius), ahead(), {
      ...PATCH,
      radius: volley.area,
    }).damage *= pace;
  },
  fly(bullet) {
    if (isPulsing(bullet, PATCH.pulseSteps)) damageArea(bullet, bullet.radius, hitOf(bullet, 0));
    return true;
  },
};
