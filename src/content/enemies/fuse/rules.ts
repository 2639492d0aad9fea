import { SIM_DT } from '../../../engine/index.ts';
import type { EnemyDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { announce, begin } from '../../../game/enemies/kit.ts';
import { chase, expend } from '../../../game/horde/index.ts';
import { threaten } from '../../../game/threats/forecasts.ts';

const FUSE = { trigger: 120, seconds: 0.85, radius: 105 };

export const fuse: EnemyDef = {
  order: 5,
  name: 'Fuse',
  description: 'Runs up to you and explodes.',
  color: 0xfff1b8,
  radius: 13,
  mass: 1.5,
  hp: 16,
  speed: 205,
  damage: 24,
  xp: 2,
  from: 4,
  weight: 4,
  limit: 16,
  sound: enemyVoice(0.3, {
    wave: 'square',
    hz: 1560,
    semitones: [0, 0, 0, 5],
    step: 0.14,
    gain: 0.08,
    seconds: 0.05,
  }),
  // A bomb would pay an elite's prizes for blowing itself up.
  eliteAs: 'brood',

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
