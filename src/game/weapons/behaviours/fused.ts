// The fusions.

import { CFG, SIM_DT } from '../../../engine/core/config/index.ts';
import { enemyGrid } from '../../../engine/core/grid/index.ts';
import {
  along,
  angle,
  dist,
  lerp,
  randRange,
  randTo,
  TAU,
} from '../../../engine/core/math/index.ts';
import { drift, ship } from '../../../engine/core/state/index.ts';
import { damageArea, damageLine, ignite, stun } from '../../combat/harm-enemy.ts';
import { ahead, crowdedEnemy, nearestEnemy } from '../aim.ts';
import { aimAt, flyLobbed, flyUntilContact, home, moveTo, strike, sweep } from '../flight.ts';
import {
  explode,
  fanned,
  firstOf,
  hitOf,
  isPulsing,
  launch,
  lobAt,
  show,
  untilRock,
  type WeaponBehaviour,
  withdraw,
} from '../kit.ts';
import { renewEscort } from './escort.ts';

const RANGE = 560;
/** A scythe slows for `outward` seconds, and then comes home, cutting the same enemies again. */
const SCYTHE = { speed: 1150, life: 3, outward: 0.75, fan: 0.7 };
/** A disc finds its next enemy within `reach`, and hits it `gain` times as hard. */
const DISC = { speed: 900, radius: 10, life: 2.5, reach: 280, gain: 1.08 };
const SHELL = { speed: 720, radius: 10, life: 0.8, spread: 135, flight: 0.35 };
const METEOR = { speed: 430, life: 1.9, knockBack: 700, burn: 0.25 };
/** For how long a tempest's bolt stuns. */
const STUN_SECONDS = 1.2;
const WELL = { speed: 0, radius: 30, life: 1.7, pull: 1500 };
const CORONA = { radius: 15, spin: 1.7, pulseSteps: 5 };
/** Pairs of bombs, `width` to each side, in rows that land `stagger` seconds apart. */
const CARPET = { first: 40, spacing: 90, width: 80, flight: 0.3, stagger: 0.07 };
const WISP = { speed: 200, topSpeed: 520, radius: 8, life: 2, burn: 0.3 };
/** The sun closes this share of the way to the ship each step; at full heat it is `swell` larger. */
const SUN = { follow: 0.035, swell: 0.6, pulseSteps: 12 };

export const scythe: WeaponBehaviour = {
  range: RANGE,
  fire(volley) {
    const target = crowdedEnemy(RANGE);
    for (let i = 0; target && i < volley.count; i++) {
      launch(volley, ship, angle(ship, target) + fanned(i, volley.count, SCYTHE.fan), {
        ...SCYTHE,
        radius: volley.area,
      });
    }
  },
  fly(bullet) {
    const pastTurn = bullet.age - SCYTHE.outward;
    if (pastTurn >= 0 && pastTurn < SIM_DT) bullet.hits.clear();
    aimAt(
      bullet,
      pastTurn < 0 ? bullet.angle : angle(bullet, ship),
      (SCYTHE.speed * Math.abs(pastTurn)) / SCYTHE.outward,
    );
    drift(bullet, SIM_DT);
    sweep(bullet, (enemy) => (strike(bullet, enemy, 200), true), false);
    return pastTurn < 0 || dist(bullet, ship) > bullet.radius;
  },
};

export const ricochet: WeaponBehaviour = {
  range: RANGE,
  fire(volley) {
    for (let i = 0; i < volley.count; i++) {
      const target = i === 0 ? nearestEnemy(ship, RANGE) : crowdedEnemy(RANGE);
      if (target) launch(volley, ship, angle(ship, target), DISC);
    }
  },
  fly(bullet) {
    const hitsBefore = bullet.hits.size;
    drift(bullet, SIM_DT);
    if (sweep(bullet, (enemy) => (strike(bullet, enemy, 120), false))) return true;
    const next = nearestEnemy(bullet, DISC.reach, bullet.hits);
    if (bullet.hits.size === hitsBefore || !next || bullet.pierce-- === 0) return false;
    bullet.damage *= DISC.gain;
    aimAt(bullet, angle(bullet, next));
    return true;
  },
};

/** The shell carries its number of bomblets as `pierce`; a bomblet has none. */
export const cluster: WeaponBehaviour = {
  range: RANGE,
  fire(volley) {
    const target = crowdedEnemy(RANGE);
    if (target) launch(volley, ship, angle(ship, target), SHELL).pierce = volley.count;
  },
  fly(bullet) {
    if (bullet.pierce === 0) return flyLobbed(bullet);
    if (flyUntilContact(bullet)) return true;
    explode(bullet);
    for (let i = 0; i < bullet.pierce; i++) {
      const landing = along(bullet, (TAU * i) / bullet.pierce, SHELL.spread * randRange(0.7, 1.2));
      lobAt(bullet, bullet, landing, SHELL.flight * randRange(1, 1.5)).pierce = 0;
    }
    return false;
  },
};

export const meteor: WeaponBehaviour = {
  range: RANGE,
  fire(volley) {
    const target = crowdedEnemy(RANGE);
    if (target) launch(volley, ship, angle(ship, target), { ...METEOR, radius: volley.area });
  },
  fly(bullet) {
    drift(bullet, SIM_DT);
    return sweep(
      bullet,
      (enemy) => {
        strike(bullet, enemy, METEOR.knockBack);
        ignite(enemy, bullet.damage * METEOR.burn, bullet.weapon);
        return true;
      },
      false,
    );
  },
};

export const tempest: WeaponBehaviour = {
  range: RANGE,
  fire(volley) {
    for (let i = 0; i < volley.count; i++) {
      const target = crowdedEnemy(RANGE);
      if (!target) return;
      show('lightning', volley, target, volley.area);
      for (const enemy of damageArea(target, volley.area, hitOf(volley, 0)))
        stun(enemy, STUN_SECONDS);
    }
  },
};

export const singularity: WeaponBehaviour = {
  range: RANGE,
  fire(volley) {
    const target = crowdedEnemy(RANGE);
    if (target) launch(volley, target, 0, WELL);
  },
  fly(bullet) {
    for (const enemy of enemyGrid.query(bullet.x, bullet.y, bullet.area * 1.3)) {
      const pull =
        (WELL.pull * SIM_DT) /
        (Math.sqrt(enemy.mass) * Math.max(bullet.radius, dist(enemy, bullet)));
      enemy.vx += (bullet.x - enemy.x) * pull;
      enemy.vy += (bullet.y - enemy.y) * pull;
    }
    if (bullet.life <= 0) explode(bullet);
    return true;
  },
};

export const corona: WeaponBehaviour = {
  fire: (volley) => renewEscort(volley, CORONA.radius, 0),
  fly(bullet) {
    bullet.angle += CORONA.spin * ship.fireRateMult * SIM_DT;
    moveTo(bullet, ship);
    if (!ship.stalled && isPulsing(bullet, CORONA.pulseSteps / ship.fireRateMult)) {
      damageLine(
        ship,
        untilRock(ship, bullet.angle, bullet.area),
        bullet.radius,
        hitOf(bullet, 30),
      );
    }
    return true;
  },
};

export const barrage: WeaponBehaviour = {
  range: RANGE,
  fire(volley) {
    for (let i = 0; i < volley.count; i++) {
      const row = Math.floor(i / 2);
      const centre = along(ship, ahead(), CARPET.first + CARPET.spacing * row);
      lobAt(
        volley,
        ship,
        along(centre, ahead() + TAU / 4, i % 2 === 0 ? CARPET.width : -CARPET.width),
        CARPET.flight + CARPET.stagger * row,
      );
    }
  },
  fly: flyLobbed,
};

/** A wisp whose blast kills breeds two more, for `pierce` generations. */
export const wildfire: WeaponBehaviour = {
  range: RANGE,
  fire(volley) {
    for (let i = 0; i < volley.count; i++)
      launch(volley, ship, randTo(TAU), { ...WISP, target: crowdedEnemy(RANGE)?.eid });
  },
  fly(bullet) {
    home(bullet, WISP.topSpeed);
    if (flyUntilContact(bullet)) return true;
    const victims = explode(bullet);
    for (const enemy of victims) ignite(enemy, bullet.damage * WISP.burn, bullet.weapon);
    if (bullet.pierce === 0 || !victims.some((enemy) => enemy.hp <= 0)) return false;
    bullet.pierce--;
    for (let i = 0; i < 2; i++) launch(bullet, bullet, randTo(TAU), WISP);
    return false;
  },
};

export const sun: WeaponBehaviour = {
  fire(volley) {
    const old = firstOf(volley.weapon);
    withdraw(volley.weapon);
    launch(volley, old ?? ship, 0, { speed: 0, radius: volley.area, life: 2 * volley.interval });
  },
  fly(bullet) {
    moveTo(bullet, {
      x: lerp(bullet.x, ship.x, SUN.follow),
      y: lerp(bullet.y, ship.y, SUN.follow),
    });
    bullet.radius = bullet.area * (1 + (SUN.swell * ship.heat) / CFG.heat.max);
    if (isPulsing(bullet, SUN.pulseSteps / ship.fireRateMult))
      damageArea(bullet, bullet.radius, hitOf(bullet, 0));
    return true;
  },
};
