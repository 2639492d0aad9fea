import type { EnemyDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { announce, begin, rest } from '../../../game/enemies/kit.ts';
import { facing, keepAway } from '../../../game/horde/index.ts';
import { fireShot } from '../../../game/threats/shots.ts';

/** The spitter's attack. The view shows its shot swelling through the wind-up. */
export const SPIT = { range: 520, standOff: 360, windUp: 0.55, speed: 250, rest: 2.8 } as const;

export const spitter: EnemyDef = {
  order: 3,
  name: 'Spitter',
  description: 'Keeps its distance and shoots.',
  color: 0xd77bff,
  radius: 17,
  mass: 2.5,
  hp: 28,
  speed: 115,
  damage: 13,
  xp: 3,
  from: 2,
  weight: 4,
  limit: 14,
  sound: enemyVoice(0.15, { wave: 'sine', hz: 300, toHz: 760, gain: 0.13, seconds: 0.1 }),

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
