import { along, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { BaseWeaponDef } from '../../../game/catalog/weapon.ts';
import { damageArea } from '../../../game/combat/harm-enemy.ts';
import { ahead } from '../../../game/weapons/aim.ts';
import { pace } from '../../../game/weapons/course.ts';
import { hitOf, isPulsing, launch } from '../../../game/weapons/kit.ts';
import { firewall } from '../../forks/firewall/rules.ts';
import { powder } from '../../forks/powder/rules.ts';

/** However slowly the ship flies, a patch does `least` of its stated damage. */
const PATCH = { speed: 0, life: 2.2, pulseSteps: 20, least: 0.6 };

export const wake: BaseWeaponDef = {
  order: 12,
  name: 'Burning Wake',
  description: 'Fire in the ship’s path. The faster it flies, the fiercer.',
  slot: 'special',
  tag: 'thermal',
  forks: [firewall, powder],
  color: 0xffa838,
  stats: { damage: [2, 3.2, 5, 8.5, 13.5], interval: 0.16, area: [42, 46, 51, 57, 64] },
  labels: { damage: 'Damage a tick', interval: null, area: 'Fire radius' },
  againstBosses: 5,
  warmUp: 0.03,
  recoil: { sx: 1, sy: 1.02, dur: 0.1 },
  shipPulseStrength: 0.3,
  sound: weaponVoice(
    0.45,
    { filter: 'bandpass', hz: 320, toHz: 180, gain: 0.32, attack: 0.15, seconds: 0.5 },
    { filter: 'highpass', hz: 6000, gain: 0.04, delay: 0.1, seconds: 0.03 },
  ),

  fire(volley) {
    launch(volley, along(ship, ahead(), -ship.radius), ahead(), {
      ...PATCH,
      radius: volley.area,
    }).damage *= pace(PATCH.least, Infinity);
  },
  fly(bullet) {
    if (isPulsing(bullet, PATCH.pulseSteps)) damageArea(bullet, bullet.radius, hitOf(bullet, 0));
    return true;
  },
};
