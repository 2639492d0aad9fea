// The forward and the seeking weapons.

import { SIM_DT } from '../../../engine/core/config/index.ts';
import { angle, randRange, turnToward } from '../../../engine/core/math/index.ts';
import { ship } from '../../../engine/core/state/index.ts';
import { damageLine } from '../../combat/harm-enemy.ts';
import { findEnemy } from '../../enemies/roster.ts';
import { ahead, crowdedEnemy, leading, nearestEnemy, toughestEnemy } from '../aim.ts';
import { flyUntilContact, home, moveTo, piercing } from '../flight.ts';
import {
  explode,
  fanned,
  hitOf,
  isPulsing,
  launch,
  trace,
  untilRock,
  type WeaponBehaviour,
} from '../kit.ts';
import { ARC_RANGE, chainLightning } from './lightning.ts';

const BOLT = { range: 520, speed: 1150, radius: 5, life: 0.6, fan: 0.085 };
const PELLET = { range: 380, arc: 1, speed: 1050, radius: 7, life: 0.36, knockBack: 330 };
const RAIL = { range: 620, length: 1000, knockBack: 260 };
const MISSILE = { range: 600, speed: 240, topSpeed: 760, radius: 7, life: 2.2, fan: 0.9 };
/** By the end of its `life` the beam's damage has grown by the factor 1 + `heating`. */
const BEAM = { speed: 0, radius: 13, life: 1.3, pulseSteps: 6, turnSpeed: 2.2, heating: 1.2 };

export const pulse: WeaponBehaviour = {
  range: BOLT.range,
  fire(volley) {
    const target = nearestEnemy(ship, BOLT.range);
    if (!target) return;
    // The first bolt flies true and the rest alternate sides, so that an even volley cannot straddle.
    for (let i = 0; i < volley.count; i++) {
      launch(
        volley,
        ship,
        leading(target, BOLT.speed) + Math.ceil(i / 2) * (i % 2 === 0 ? -BOLT.fan : BOLT.fan),
        BOLT,
      );
    }
  },
  fly: piercing(150),
};

export const scatter: WeaponBehaviour = {
  range: PELLET.range,
  fire(volley) {
    for (let i = 0; i < volley.count; i++) {
      const heading = ahead() + fanned(i, volley.count, PELLET.arc / volley.count);
      const pellet = launch(volley, ship, heading, {
        ...PELLET,
        speed: PELLET.speed * randRange(0.85, 1.15),
      });
      pellet.vx += ship.vx;
      pellet.vy += ship.vy;
    }
  },
  fly: piercing(PELLET.knockBack),
};

export const rail: WeaponBehaviour = {
  range: RAIL.range,
  fire(volley) {
    const target = crowdedEnemy(RAIL.range);
    if (!target) return;
    const end = untilRock(ship, angle(ship, target), RAIL.length);
    damageLine(ship, end, volley.area, hitOf(volley, RAIL.knockBack));
    trace(volley, ship, end, volley.area);
  },
};

export const seeker: WeaponBehaviour = {
  range: MISSILE.range,
  fire(volley) {
    for (let i = 0; i < volley.count; i++) {
      const target = crowdedEnemy(MISSILE.range);
      if (target)
        launch(volley, ship, angle(ship, target) + fanned(i, volley.count, MISSILE.fan), {
          ...MISSILE,
          target: target.eid,
        });
    }
  },
  fly(bullet) {
    home(bullet, MISSILE.topSpeed);
    if (flyUntilContact(bullet)) return true;
    explode(bullet);
    return false;
  },
};

export const arc: WeaponBehaviour = { range: ARC_RANGE, fire: (volley) => chainLightning(volley) };

export const beam: WeaponBehaviour = {
  range: (volley) => volley.area,
  fire(volley) {
    const target = toughestEnemy(volley.area);
    if (target) launch(volley, ship, angle(ship, target), { ...BEAM, target: target.eid });
  },
  fly(bullet) {
    const target = findEnemy(bullet.target) ?? toughestEnemy(bullet.area);
    bullet.target = target?.eid ?? 0;
    moveTo(bullet, ship);
    if (target)
      bullet.angle = turnToward(bullet.angle, angle(ship, target), BEAM.turnSpeed * SIM_DT);
    if (isPulsing(bullet, BEAM.pulseSteps)) {
      const heat = 1 + (BEAM.heating * bullet.age) / BEAM.life;
      damageLine(
        ship,
        untilRock(ship, bullet.angle, bullet.area),
        bullet.radius,
        hitOf(bullet, 15, heat),
      );
    }
    return !ship.stalled;
  },
};
