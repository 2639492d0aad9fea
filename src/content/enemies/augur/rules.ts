import { atan2, magnitude, ship } from '../../../engine/index.ts';
import type { EnemyDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { announce, begin, rest } from '../../../game/enemies/kit.ts';
import { keepAway } from '../../../game/horde/index.ts';
import { threaten } from '../../../game/threats/forecasts.ts';

/** Its lane is `overshoot` times as long as the ship will fly, so that boosting down it is no escape. */
export const OMEN = {
  range: 760,
  standOff: 560,
  windUp: 1.1,
  halfWidth: 44,
  overshoot: 1.8,
  rest: 4.5,
} as const;

/** It strikes the ship's own course, so it hits whoever holds one and nobody who turns. */
export const augur: EnemyDef = {
  order: 16,
  name: 'Augur',
  description: 'Strikes the very line that you are flying, at any speed. Turn.',
  color: 0x9c8cff,
  radius: 19,
  mass: 3,
  hp: 36,
  speed: 200,
  damage: 24,
  xp: 7,
  from: 9,
  weight: 1.6,
  limit: 3,
  armour: 0.8,
  sound: enemyVoice(0.5, {
    wave: 'triangle',
    hz: 392,
    semitones: [0, 6, 11],
    step: 0.3,
    gain: 0.09,
    seconds: 0.45,
  }),

  isForecast: true,
  think(enemy, senses) {
    if (enemy.action === 'windUp') {
      enemy.vx = enemy.vy = 0;
      if (enemy.actionTimer === 0) rest(enemy, OMEN.rest);
      return;
    }
    keepAway(enemy, senses, OMEN.standOff);
    if (enemy.actionTimer > 0 || senses.distance > OMEN.range) return;
    const { x, y, vx, vy } = ship;
    const length = magnitude(vx, vy) * OMEN.windUp * OMEN.overshoot;
    threaten(enemy, { x, y, radius: OMEN.halfWidth, length, angle: atan2(vy, vx) }, OMEN.windUp);
    announce(enemy);
    begin(enemy, 'windUp', OMEN.windUp);
  },
};
