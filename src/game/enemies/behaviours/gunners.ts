// The enemies that keep their distance.

import { enemyGrid } from '../../../engine/core/grid/index.ts';
import { angle, randRange } from '../../../engine/core/math/index.ts';
import type { Enemy } from '../../../engine/core/state/index.ts';
import { lob, threaten } from '../../threats/forecasts.ts';
import { fireShot, layMine } from '../../threats/shots.ts';
import { isBoss } from '../roster.ts';
import {
  aheadOfShip,
  announce,
  begin,
  type Behaviour,
  face,
  facing,
  fly,
  keepAway,
  rest,
} from './kit.ts';

/** The spitter's attack. The view shows its shot swelling through the wind-up. */
export const SPIT = { range: 520, standOff: 360, windUp: 0.55, speed: 250, rest: 2.8 } as const;
const MORTAR = {
  range: 680,
  standOff: 470,
  flight: 1.5,
  lead: 0.7,
  scatter: 50,
  radius: 78,
  rest: 3.8,
};
const SNIPE = {
  range: 640,
  standOff: 480,
  aim: 1.15,
  lead: 0.35,
  length: 1100,
  halfWidth: 11,
  rest: 3.5,
};
/** Each pulse gives back `share` of the health of every enemy within `radius`. */
const MEND = { standOff: 380, radius: 190, share: 0.3, rest: 1.8 };
const SOW = { range: 600, lead: 1.6, turn: 0.03, rest: 1 };

const patients: Enemy[] = [];

export const spitter: Behaviour = {
  think(enemy, senses) {
    keepAway(enemy, senses, SPIT.standOff);
    if (enemy.actionTimer > 0) return;
    if (enemy.action === 'windUp') {
      fireShot(enemy, facing(enemy), SPIT.speed);
      announce(enemy);
      rest(enemy, SPIT.rest);
    } else if (senses.distance < SPIT.range) begin(enemy, 'windUp', SPIT.windUp);
  },
};

export const lobber: Behaviour = {
  think(enemy, senses) {
    keepAway(enemy, senses, MORTAR.standOff);
    if (enemy.actionTimer > 0 || senses.distance > MORTAR.range) return;
    const { x, y } = aheadOfShip(MORTAR.lead);
    const miss = (): number => randRange(-MORTAR.scatter, MORTAR.scatter);
    lob(enemy, { x: x + miss(), y: y + miss(), radius: MORTAR.radius }, MORTAR.flight);
    announce(enemy);
    rest(enemy, MORTAR.rest);
  },
};

export const needle: Behaviour = {
  isForecast: true,
  think(enemy, senses) {
    if (enemy.action === 'windUp') {
      enemy.vx = enemy.vy = 0;
      if (enemy.actionTimer === 0) rest(enemy, SNIPE.rest);
      return;
    }
    keepAway(enemy, senses, SNIPE.standOff);
    if (enemy.actionTimer > 0 || senses.distance > SNIPE.range) return;
    const aim = aheadOfShip(SNIPE.lead);
    face(enemy, aim, 1);
    enemy.vx = enemy.vy = 0;
    threaten(
      enemy,
      {
        x: enemy.x,
        y: enemy.y,
        radius: SNIPE.halfWidth,
        length: SNIPE.length,
        angle: angle(enemy, aim),
      },
      SNIPE.aim,
    );
    announce(enemy);
    begin(enemy, 'windUp', SNIPE.aim);
  },
};

export const mender: Behaviour = {
  think: (enemy, senses) => keepAway(enemy, senses, MEND.standOff),
  radiate(enemy) {
    if (enemy.actionTimer > 0) return;
    let hasMended = false;
    const count = enemyGrid.gather(enemy.x, enemy.y, MEND.radius, patients);
    for (let i = 0; i < count; i++) {
      const other = patients[i]!;
      if (other === enemy || other.hp <= 0 || other.hp >= other.hpMax || isBoss(other)) continue;
      other.hp = Math.min(other.hpMax, other.hp + other.hpMax * MEND.share);
      other.burnTimer = 0;
      hasMended = true;
    }
    if (hasMended) announce(enemy, MEND.radius);
    rest(enemy, hasMended ? MEND.rest : MEND.rest / 4);
  },
};

/** It cuts across the ship's path, dropping mines. */
export const sower: Behaviour = {
  think(enemy, { speed, distance }) {
    face(enemy, aheadOfShip(SOW.lead), SOW.turn);
    fly(enemy, speed);
    if (enemy.actionTimer > 0 || distance > SOW.range) return;
    layMine(enemy, facing(enemy) + Math.PI, 40);
    announce(enemy);
    rest(enemy, SOW.rest);
  },
};
