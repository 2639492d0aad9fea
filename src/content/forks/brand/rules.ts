import { ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { damageArea } from '../../../game/combat/harm-enemy.ts';
import { findEnemy } from '../../../game/horde/index.ts';
import { crowdedEnemy, nearestEnemy } from '../../../game/weapons/aim.ts';
import { follow } from '../../../game/weapons/flight.ts';
import { hitOf, isPulsing, launch } from '../../../game/weapons/kit.ts';

/** It closes `follow` of the way to its host each step, and finds a new one within `leap`. */
const BRAND = {
  range: 380,
  speed: 0,
  radius: 12,
  life: 3,
  follow: 0.22,
  leap: 200,
  pulseSteps: 12,
};

export const brand: ForkDef = {
  id: 'brand',
  name: 'Brand',
  description: `Makes an enemy a torch that burns its neighbours for ${BRAND.life} s. It leaps on if that one dies.`,
  color: 0xffb040,
  stats: { damage: [3.9, 5.9, 9], interval: [1.3, 1.15, 1], area: [58, 64, 72] },
  labels: { damage: 'Damage a tick', area: 'Fire radius' },
  warmUp: 0.2,
  recoil: { sx: 1.1, sy: 0.92, dur: 0.2 },
  sound: weaponVoice(
    0.3,
    { filter: 'bandpass', hz: 200, toHz: 1100, q: 4, gain: 1.05, seconds: 0.18 },
    { filter: 'highpass', hz: 3000, gain: 0.12, delay: 0.22, seconds: 0.06 },
  ),

  range: BRAND.range,
  fire(volley) {
    const target = crowdedEnemy(BRAND.range);
    if (target) launch(volley, ship, 0, { ...BRAND, target: target.eid });
  },
  fly(fire) {
    const host = findEnemy(fire.target) ?? nearestEnemy(fire, BRAND.leap);
    if (!host) return false;
    fire.target = host.eid;
    follow(fire, host, BRAND.follow);
    if (isPulsing(fire, BRAND.pulseSteps)) damageArea(fire, fire.area, hitOf(fire, 0));
    return true;
  },
};
