import { type Enemy, enemyGrid } from '../../../engine/index.ts';
import type { EnemyDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { announce, rest } from '../../../game/enemies/kit.ts';
import { isBoss, keepAway } from '../../../game/horde/index.ts';

/** Each pulse gives back `share` of the health of every enemy within `radius`. */
const MEND = { standOff: 380, radius: 190, share: 0.3, rest: 1.8 };
const patients: Enemy[] = [];

export const mender: EnemyDef = {
  order: 9,
  name: 'Mender',
  description: 'Heals the enemies round it, so it should die first.',
  color: 0x4affb0,
  radius: 18,
  mass: 3,
  hp: 60,
  speed: 110,
  damage: 8,
  xp: 6,
  from: 8,
  weight: 1.5,
  limit: 10,
  sound: enemyVoice(0.8, {
    wave: 'sine',
    hz: 698,
    semitones: [0, 3, 6],
    step: 0.08,
    gain: 0.06,
    seconds: 0.25,
  }),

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
