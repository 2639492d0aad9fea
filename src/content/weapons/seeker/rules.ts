import { angle, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { BaseWeaponDef } from '../../../game/catalog/weapon.ts';
import { crowdedEnemy } from '../../../game/weapons/aim.ts';
import { flyMissile } from '../../../game/weapons/flight.ts';
import { fanned, launch } from '../../../game/weapons/kit.ts';
import { hornets } from '../../forks/hornets/rules.ts';
import { limpet } from '../../forks/limpet/rules.ts';

const MISSILE = { range: 600, speed: 240, topSpeed: 760, radius: 7, life: 2.2, fan: 0.9 };

export const seeker: BaseWeaponDef = {
  order: 4,
  name: 'Seeker Rack',
  description: 'Missiles that home on the thick of the crowd and explode.',
  slot: 'seeking',
  tag: 'explosive',
  forks: [hornets, limpet],
  color: 0xffa04a,
  stats: {
    damage: [24, 26, 30, 33, 39],
    interval: [1.4, 1.4, 1.3, 1.3, 1.25],
    count: [1, 2, 2, 3, 4],
    area: [64, 64, 72, 78, 84],
  },
  labels: { count: 'Missiles' },
  warmUp: 0.25,
  recoil: { sx: 1.14, sy: 0.93, dur: 0.26 },
  shipPulseStrength: 0.8,
  sound: weaponVoice(0.1, {
    filter: 'bandpass',
    hz: 500,
    toHz: 2600,
    q: 2,
    gain: 0.52,
    attack: 0.04,
    seconds: 0.34,
  }),

  range: MISSILE.range,
  fire(volley) {
    for (let i = 0; i < volley.count; i++) {
      const target = crowdedEnemy(MISSILE.range);
      if (target)
        launch(volley, ship, angle(ship, target) + fanned(i, volley.count, MISSILE.fan), {
          ...MISSILE,
          target: target.eid,
        });
    }
  },
  fly: (bullet) => flyMissile(bullet, MISSILE.topSpeed),
};
