import type { EnemyDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';

export const mite: EnemyDef = {
  order: 1,
  name: 'Mite',
  description: 'Nothing alone, and never alone. The best thing there is to ram.',
  color: 0x9dff4a,
  radius: 11,
  mass: 1,
  hp: 9,
  armour: 0.95,
  armourOdds: (level) => Math.min(0.55, 0.03 * (level - 2)),
  speed: 125,
  damage: 8,
  xp: 1,
  from: 1,
  weight: 100,
  limit: Infinity,
  sound: enemyVoice(0.2, {
    wave: 'square',
    hz: 2600,
    semitones: [0, -3],
    step: 0.03,
    gain: 0.08,
    seconds: 0.025,
  }),
};
