import { drift, ship, SIM_DT } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { BaseWeaponDef } from '../../../game/catalog/weapon.ts';
import { damageEnemy } from '../../../game/combat/harm-enemy.ts';
import { spray, sweep } from '../../../game/weapons/flight.ts';
import { burn, hitOf } from '../../../game/weapons/kit.ts';
import { brand } from '../../forks/brand/rules.ts';
import { cryo } from '../../forks/cryo/rules.ts';

/** A flame grows by `swell` units a second, and burns for `burn` times its damage a second. */
const FLAME = { radius: 10, life: 0.42, swell: 70, waver: 0.16, burn: 1.4 };

export const torch: BaseWeaponDef = {
  order: 9,
  name: 'Plasma Torch',
  description: 'A short jet at the nearest enemy, which sets all that it licks alight.',
  slot: 'area',
  tag: 'thermal',
  forks: [cryo, brand],
  color: 0xff8a30,
  stats: { damage: [1.8, 3, 5, 8, 13], interval: 0.13, area: [200, 215, 230, 250, 280] },
  labels: { area: 'Reach' },
  warmUp: 0.04,
  recoil: { sx: 1.02, sy: 0.98, dur: 0.1 },
  shipPulseStrength: 0.4,
  sound: weaponVoice(0.22, {
    filter: 'lowpass',
    hz: 900,
    toHz: 600,
    gain: 0.3,
    attack: 0.1,
    seconds: 0.36,
  }),

  range: (volley) => volley.area,
  fire: (volley) => spray(volley, FLAME),
  fly(bullet) {
    bullet.radius += FLAME.swell * SIM_DT;
    drift(bullet, SIM_DT);
    return sweep(bullet, (enemy) => {
      damageEnemy(enemy, hitOf(bullet, 20), ship);
      burn(bullet, enemy, FLAME.burn);
      return true;
    });
  },
};
