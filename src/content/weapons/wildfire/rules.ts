import { randTo, ship, TAU } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { FusionDef } from '../../../game/catalog/weapon.ts';
import { crowdedEnemy, FUSION_RANGE } from '../../../game/weapons/aim.ts';
import { isInDust } from '../../../game/weapons/course.ts';
import { flyUntilContact, home } from '../../../game/weapons/flight.ts';
import { burn, explode, launch } from '../../../game/weapons/kit.ts';
import { hasGrown } from '../../../game/weapons/rack.ts';

const WISP = { speed: 200, topSpeed: 520, radius: 8, life: 2, burn: 0.3 };

/** A wisp whose blast kills breeds two more, for `pierce` generations. */
export const wildfire: FusionDef = {
  order: 25,
  name: 'Wildfire',
  description: 'Wisps that burst into flame, and breed from their kills.',
  tags: ['explosive', 'thermal'],
  growth: [
    'One more wisp in each volley.',
    'A wisp that bursts in thick dust breeds without a kill.',
  ],
  color: 0xd8ff5a,
  stats: { damage: [90, 94, 100], interval: 0.9, count: [2, 3, 3], pierce: 2, area: [48, 48, 52] },
  labels: { count: 'Wisps', pierce: 'Generations' },
  warmUp: 0.15,
  recoil: { sx: 0.93, sy: 1.1, dur: 0.3 },
  shipPulseStrength: 0.6,
  sound: weaponVoice(
    0.2,
    { wave: 'sine', hz: 400, toHz: 1500, gain: 0.07, attack: 0.05, seconds: 0.22 },
    { filter: 'bandpass', hz: 1400, gain: 0.1, seconds: 0.3 },
  ),

  range: FUSION_RANGE,
  fire(volley) {
    for (let i = 0; i < volley.count; i++)
      launch(volley, ship, randTo(TAU), { ...WISP, target: crowdedEnemy(FUSION_RANGE)?.eid });
  },
  fly(bullet) {
    home(bullet, WISP.topSpeed);
    if (flyUntilContact(bullet)) return true;
    const victims = explode(bullet);
    for (const enemy of victims) burn(bullet, enemy, WISP.burn);
    const isFed = victims.some(({ hp }) => hp <= 0) || (hasGrown(bullet, 3) && isInDust(bullet));
    if (bullet.pierce === 0 || !isFed) return false;
    bullet.pierce--;
    for (let i = 0; i < 2; i++) launch(bullet, bullet, randTo(TAU), WISP);
    return false;
  },
};
