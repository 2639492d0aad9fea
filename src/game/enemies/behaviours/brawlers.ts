// The enemies that come to the ship.

import { CFG, SIM_DT } from '../../../engine/core/config/index.ts';
import { cos, dist, randTo, sin, TAU } from '../../../engine/core/math/index.ts';
import { placeAt, ship, world } from '../../../engine/core/state/index.ts';
import { mark, threaten } from '../../threats/forecasts.ts';
import { isInRock } from '../../world/obstacles.ts';
import { expend, spawnAround } from '../roster.ts';
import {
  aheadOfShip,
  announce,
  begin,
  type Behaviour,
  chase,
  faceShip,
  facing,
  fly,
  rest,
} from './kit.ts';

const CHARGE = { range: 380, windUp: 0.8, speed: 720, duration: 0.7, rest: 2.2 };
const BROOD_SIZE = 6;
const HATCH = { range: 700, count: 7, rest: 3 };
const FUSE = { trigger: 120, seconds: 0.85, radius: 105 };
const AEGIS_TURN = 0.018;
const BLINK = { range: 700, windUp: 0.9, lead: 0.7, scatter: 70, radius: 62, rest: 4 };
/** A leech within `reach` for its wind-up latches on, and lets go beyond `snap`. Heat is per second. */
const TETHER = { reach: 170, snap: 270, standOff: 125, windUp: 0.5, heat: 14, shock: 0.25 };

export const mite: Behaviour = { think: chase };

export const brood: Behaviour = {
  think: chase,
  die(enemy) {
    announce(enemy);
    spawnAround(enemy, 'mite', BROOD_SIZE);
  },
};

/** It is always striking, so that nothing stuns it, shoves it or recalls it. */
export const nest: Behaviour = {
  isForecast: true,
  think(enemy, { distance }) {
    enemy.vx = enemy.vy = 0;
    enemy.action = 'strike';
    if (enemy.actionTimer > 0 || distance > HATCH.range) return;
    announce(enemy);
    spawnAround(enemy, 'mite', HATCH.count);
    begin(enemy, 'strike', HATCH.rest);
  },
};

export const lancer: Behaviour = {
  isForecast: true,
  think(enemy, senses) {
    const isDue = enemy.actionTimer === 0;
    if (enemy.action === 'advance') {
      chase(enemy, senses);
      if (!isDue || senses.distance > CHARGE.range) return;
      const { x, y, radius } = enemy;
      enemy.vx = enemy.vy = 0;
      mark(
        enemy,
        { x, y, radius, length: CHARGE.speed * CHARGE.duration, angle: facing(enemy) },
        CHARGE.windUp,
      );
      begin(enemy, 'windUp', CHARGE.windUp);
    } else if (enemy.action === 'windUp') {
      // It holds its ground, so that it charges down the very lane that it has marked.
      enemy.vx = enemy.vy = 0;
      if (!isDue) return;
      announce(enemy);
      begin(enemy, 'strike', CHARGE.duration);
    } else {
      // A rock ends the charge: sliding round it would leave the lane.
      const stride = CHARGE.speed * SIM_DT;
      const next = { x: enemy.x + enemy.faceX * stride, y: enemy.y + enemy.faceY * stride };
      const isOver = isDue || isInRock(next, enemy.radius);
      enemy.vx = enemy.faceX * (isOver ? senses.speed : CHARGE.speed);
      enemy.vy = enemy.faceY * (isOver ? senses.speed : CHARGE.speed);
      if (isOver) rest(enemy, CHARGE.rest);
    }
  },
};

export const fuse: Behaviour = {
  isForecast: true,
  think(enemy, senses) {
    if (enemy.action === 'advance') {
      chase(enemy, senses);
      if (senses.distance > FUSE.trigger) return;
      announce(enemy);
      threaten(enemy, { x: enemy.x, y: enemy.y, radius: FUSE.radius }, FUSE.seconds);
      // It outlives its forecast by a moment, or its death would call the blast off.
      begin(enemy, 'windUp', FUSE.seconds + 2 * SIM_DT);
    }
    enemy.vx = enemy.vy = 0;
    if (enemy.actionTimer === 0) expend(enemy);
  },
};

/** It turns too slowly to keep its shield toward a ship that flies round it. */
export const aegis: Behaviour = {
  think(enemy, senses) {
    if (enemy.shield <= 0) return chase(enemy, senses);
    faceShip(enemy, AEGIS_TURN);
    fly(enemy, senses.speed);
  },
};

export const wraith: Behaviour = {
  isForecast: true,
  think(enemy, senses) {
    chase(enemy, senses);
    if (enemy.action === 'windUp') {
      // Its forecast is where it is going: it arrives in the step in which that strikes.
      const arrival = world.forecasts.find(({ owner }) => owner === enemy.eid);
      if (arrival && arrival.timer > SIM_DT) return;
      announce(enemy);
      if (arrival) placeAt(enemy, arrival.x, arrival.y);
      return rest(enemy, BLINK.rest);
    }
    if (enemy.actionTimer > 0 || senses.distance > BLINK.range) return;
    const bearing = randTo(TAU);
    const spot = aheadOfShip(BLINK.lead);
    spot.x += cos(bearing) * BLINK.scatter;
    spot.y += sin(bearing) * BLINK.scatter;
    if (isInRock(spot, enemy.radius)) return;
    threaten(enemy, { ...spot, radius: BLINK.radius }, BLINK.windUp);
    begin(enemy, 'windUp', BLINK.windUp);
  },
};

/** While it strikes, it is tethered to the ship: it feeds it heat and saps its engines. */
export const leech: Behaviour = {
  think(enemy, { speed, distance }) {
    faceShip(enemy);
    fly(enemy, speed * Math.min(1, (distance - TETHER.standOff) / 60), speed * 0.3);
    if (distance > (enemy.action === 'advance' ? TETHER.reach : TETHER.snap))
      return begin(enemy, 'advance', 0);
    if (enemy.action === 'advance') return begin(enemy, 'windUp', TETHER.windUp);
    if (enemy.actionTimer > 0 && enemy.action === 'windUp') return;
    if (enemy.action === 'windUp') announce(enemy, dist(enemy, ship));
    enemy.action = 'strike';
    if (ship.invulnerable) return;
    ship.electricHitTimer = TETHER.shock;
    if (!ship.stalled) ship.heat = Math.min(CFG.heat.max, ship.heat + TETHER.heat * SIM_DT);
  },
};
