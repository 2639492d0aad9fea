import { angle, approach, drift, ship, SIM_DT } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { FusionDef } from '../../../game/catalog/weapon.ts';
import { crowdedEnemy, FUSION_RANGE } from '../../../game/weapons/aim.ts';
import { isInDust } from '../../../game/weapons/course.ts';
import { strike, sweep } from '../../../game/weapons/flight.ts';
import { burn, explode, launch } from '../../../game/weapons/kit.ts';
import { hasGrown } from '../../../game/weapons/rack.ts';

const METEOR = { speed: 430, life: 1.9, knockBack: 700, burn: 0.25 };
/** In dust its radius grows by `swell` units a second. */
const GROWN = { swell: 70, largest: 1.6, blast: 2.5 };

export const meteor: FusionDef = {
  order: 20,
  name: 'Meteor',
  description: 'A molten rock that bowls through the crowd and leaves it burning.',
  tags: ['kinetic', 'thermal'],
  growth: [
    `It gathers thick dust, and grows to ×${GROWN.largest} its size.`,
    `It ends in a blast ×${GROWN.blast} its size.`,
  ],
  color: 0xff7a2a,
  stats: { damage: [150, 172, 195], interval: 1.05, area: [60, 66, 70] },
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
    if (hasGrown(bullet, 2) && isInDust(bullet))
      bullet.radius = approach(bullet.radius, GROWN.largest * bullet.area, GROWN.swell * SIM_DT);
    if (bullet.life <= 0 && hasGrown(bullet, 3))
      explode({ ...bullet, area: GROWN.blast * bullet.radius });
    return sweep(
      bullet,
      (enemy) => {
        strike(bullet, enemy, METEOR.knockBack);
        burn(bullet, enemy, METEOR.burn);
        return true;
      },
      false,
    );
  },
};
