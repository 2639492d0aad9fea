import type { EnemyDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { announce } from '../../../game/enemies/kit.ts';
import { spawnAround } from '../../../game/horde/index.ts';

const BROOD_SIZE = 6;

export const brood: EnemyDef = {
  order: 4,
  name: 'Brood',
  description: 'Slow and heavy. It bursts into mites when it dies.',
  color: 0xff7a3c,
  radius: 28,
  mass: 10,
  hp: 130,
  speed: 80,
  damage: 24,
  xp: 8,
  from: 3,
  weight: 3,
  limit: 60,
  sound: enemyVoice(0.25, {
    filter: 'bandpass',
    hz: 700,
    toHz: 160,
    q: 5,
    gain: 0.45,
    seconds: 0.26,
  }),
  die(enemy) {
    announce(enemy);
    spawnAround(enemy, 'mite', BROOD_SIZE);
  },
};
