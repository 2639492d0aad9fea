import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { FusionDef } from '../../../game/catalog/weapon.ts';
import { damageArea, stun } from '../../../game/combat/harm-enemy.ts';
import { crowdedEnemy, FUSION_RANGE } from '../../../game/weapons/aim.ts';
import { hitOf, show } from '../../../game/weapons/kit.ts';

/** For how long a tempest's bolt stuns. */
const STUN_SECONDS = 1.2;

export const tempest: FusionDef = {
  order: 17,
  name: 'Tempest',
  description: 'A storm that strikes all round the ship, and stuns what it hits.',
  tags: ['energy', 'energy'],
  color: 0xa8c0ff,
  stats: { damage: [92, 105, 119], interval: 0.42, count: 3, area: 62 },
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
      show('lightning', volley, target, volley.area);
      for (const enemy of damageArea(target, volley.area, hitOf(volley, 0)))
        stun(enemy, STUN_SECONDS);
    }
  },
};
