import { SIM_DT } from '../../../engine/index.ts';
import type { EnemyDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { announce, begin, rest } from '../../../game/enemies/kit.ts';
import { chase, facing } from '../../../game/horde/index.ts';
import { mark } from '../../../game/threats/forecasts.ts';
import { isInRock } from '../../../game/world/obstacles.ts';

const CHARGE = { range: 380, windUp: 0.8, speed: 720, duration: 0.7, rest: 2.2 };

export const lancer: EnemyDef = {
  order: 2,
  name: 'Lancer',
  description: 'Marks a lane, then charges down it. Step aside.',
  color: 0xffb52e,
  radius: 16,
  mass: 3,
  hp: 34,
  speed: 135,
  damage: 20,
  xp: 3,
  from: 2,
  weight: 5,
  limit: 14,
  sound: enemyVoice(0.3, {
    wave: 'sawtooth',
    hz: 180,
    toHz: 720,
    gain: 0.08,
    attack: 0.03,
    seconds: 0.3,
  }),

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
