import { enemyGrid } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { FusionDef } from '../../../game/catalog/weapon.ts';
import { damageEnemy, stun } from '../../../game/combat/harm-enemy.ts';
import { crowdedEnemy, FUSION_RANGE } from '../../../game/weapons/aim.ts';
import { isInDust } from '../../../game/weapons/course.ts';
import { hitOf, show } from '../../../game/weapons/kit.ts';
import { hasGrown } from '../../../game/weapons/rack.ts';
import { nearestEnemies } from '../../../game/weapons/reach.ts';

const BOLT = { stun: 1.2, inDust: 1.5 };

export const tempest: FusionDef = {
  order: 21,
  name: 'Tempest',
  description: 'A storm that strikes all round the ship, and stuns what it hits.',
  tags: ['energy', 'energy'],
  growth: [
    'One more bolt in each volley.',
    `In thick dust a bolt hits ×${BOLT.inDust} as wide, and as many.`,
  ],
  color: 0xa8c0ff,
  stats: { damage: [73, 76, 84], interval: 0.5, count: [3, 4, 4], pierce: 4, area: 62 },
  labels: { count: 'Strikes' },
  warmUp: 0.12,
  recoil: { sx: 1.05, sy: 1.1, dur: 0.12 },
  shipPulseStrength: 0.6,
  sound: weaponVoice(
    0.25,
    { filter: 'highpass', hz: 2400, toHz: 500, gain: 0.18, seconds: 0.14 },
    { filter: 'lowpass', hz: 180, gain: 0.3, delay: 0.06, seconds: 0.4 },
  ),

  range: FUSION_RANGE,
  fire(volley) {
    for (let i = 0; i < volley.count; i++) {
      const target = crowdedEnemy(FUSION_RANGE);
      if (!target) return;
      const spread = hasGrown(volley, 3) && isInDust(target) ? BOLT.inDust : 1;
      const near = enemyGrid.query(target.x, target.y, spread * volley.area);
      show('lightning', volley, target, spread * volley.area);
      for (const enemy of nearestEnemies(near, target, spread * (1 + volley.pierce))) {
        damageEnemy(enemy, hitOf(volley, 0), target);
        stun(enemy, BOLT.stun);
      }
    }
  },
};
