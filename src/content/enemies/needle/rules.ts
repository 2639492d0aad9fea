import { angle } from '../../../engine/index.ts';
import type { EnemyDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { aheadOfShip, announce, begin, rest } from '../../../game/enemies/kit.ts';
import { face, keepAway } from '../../../game/horde/index.ts';
import { threaten } from '../../../game/threats/forecasts.ts';

const SNIPE = {
  range: 640,
  standOff: 480,
  aim: 1.15,
  lead: 0.35,
  length: 1100,
  halfWidth: 11,
  rest: 3.5,
};

export const needle: EnemyDef = {
  order: 10,
  name: 'Needle',
  description: 'Snipes along a marked line.',
  color: 0x6fe9ff,
  radius: 15,
  mass: 2,
  hp: 30,
  speed: 120,
  damage: 26,
  xp: 6,
  from: 9,
  weight: 1.5,
  limit: 4,
  sound: enemyVoice(0.4, {
    wave: 'sine',
    hz: 1200,
    toHz: 3600,
    gain: 0.05,
    attack: 0.9,
    seconds: 1.1,
  }),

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
