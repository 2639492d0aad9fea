import { type Enemy, enemyGrid, randInt, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { damageEnemy } from '../../../game/combat/harm-enemy.ts';
import { isInDust } from '../../../game/weapons/course.ts';
import { hitOf, show } from '../../../game/weapons/kit.ts';
import { nearestEnemies } from '../../../game/weapons/reach.ts';

/** It looks at up to `tries` enemies for each that it may strike. */
const GLOW = { tries: 4, inClear: 2 };

export const elmo: ForkDef = {
  id: 'elmo',
  name: 'St Elmo’s Fire',
  description: `Strikes enemies that are in thick dust, or else only the nearest ${GLOW.inClear}.`,
  color: 0xb8a8ff,
  stats: {
    damage: [37, 57, 90],
    interval: [0.6, 0.55, 0.5],
    count: [10, 13, 17],
    area: [480, 510, 540],
  },
  labels: { count: 'Strikes', area: 'Reach' },
  sound: weaponVoice(
    0.4,
    {
      wave: 'sawtooth',
      hz: 3136,
      semitones: [0, 0.3],
      step: 0,
      gain: 0.025,
      attack: 0.12,
      seconds: 0.3,
    },
    { wave: 'sine', hz: 392, gain: 0.06, attack: 0.12, seconds: 0.3 },
  ),

  range: (volley) => volley.area,
  fire(volley) {
    const near = enemyGrid.query(ship.x, ship.y, volley.area);
    const marked = new Set<Enemy>();
    const first = randInt(0, near.length - 1);
    const stride = Math.ceil(near.length / (GLOW.tries * volley.count));
    for (let i = 0; i < near.length && marked.size < volley.count; i += stride) {
      const enemy = near[(first + i) % near.length]!;
      if (enemy.hp > 0 && isInDust(enemy)) marked.add(enemy);
    }
    for (const enemy of marked.size > 0 ? marked : nearestEnemies(near, ship, GLOW.inClear)) {
      damageEnemy(enemy, hitOf(volley, 0), enemy);
      show('lightning', volley, enemy, enemy.radius);
    }
  },
};
