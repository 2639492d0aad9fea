import { angle, drift, ship, SIM_DT } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { FusionDef } from '../../../game/catalog/weapon.ts';
import { ignite } from '../../../game/combat/harm-enemy.ts';
import { crowdedEnemy, FUSION_RANGE } from '../../../game/weapons/aim.ts';
import { strike, sweep } from '../../../game/weapons/flight.ts';
import { launch } from '../../../game/weapons/kit.ts';

const METEOR = { speed: 430, life: 1.9, knockBack: 700, burn: 0.25 };

export const meteor: FusionDef = {
  order: 16,
  name: 'Meteor',
  description: 'A molten rock that bowls through the crowd and leaves it burning.',
  tags: ['kinetic', 'thermal'],
  color: 0xff7a2a,
  stats: { damage: [150, 172, 195], interval: 0.9, area: 58 },
  labels: { area: 'Rock radius' },
  warmUp: 0.5,
  recoil: { sx: 1.28, sy: 0.7, dur: 0.45 },
  shipPulseStrength: 1,
  sound: weaponVoice(0.3, {
    filter: 'lowpass',
    hz: 260,
    toHz: 90,
    gain: 0.55,
    attack: 0.06,
    seconds: 0.7,
  }),

  range: FUSION_RANGE,
  fire(volley) {
    const target = crowdedEnemy(FUSION_RANGE);
    if (target) launch(volley, ship, angle(ship, target), { ...METEOR, radius: volley.area });
  },
  fly(bullet) {
    drift(bullet, SIM_DT);
    return sweep(
      bullet,
      (enemy) => {
        strike(bullet, enemy, METEOR.knockBack);
        ignite(enemy, bullet.damage * METEOR.burn, bullet.weapon);
        return true;
      },
      false,
    );
  },
};
