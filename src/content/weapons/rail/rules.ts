import { angle, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { BaseWeaponDef } from '../../../game/catalog/weapon.ts';
import { damageLine } from '../../../game/combat/harm-enemy.ts';
import { crowdedEnemy } from '../../../game/weapons/aim.ts';
import { hitOf, trace, untilRock } from '../../../game/weapons/kit.ts';
import { driver } from '../../forks/driver/rules.ts';
import { garrote } from '../../forks/garrote/rules.ts';

const RAIL = { range: 620, length: 1000, knockBack: 260 };

export const rail: BaseWeaponDef = {
  order: 3,
  name: 'Railgun',
  description: 'One slug through everything in line with the thick of the crowd.',
  slot: 'forward',
  tag: 'kinetic',
  forks: [driver, garrote],
  color: 0xc8b0ff,
  stats: {
    damage: [17, 23, 35, 52, 70],
    interval: [1.15, 1.05, 0.95, 0.8, 0.65],
    area: [9, 12, 15, 19, 24],
  },
  labels: { area: 'Slug radius' },
  warmUp: 0.45,
  recoil: { sx: 1.1, sy: 0.72, dur: 0.36 },
  shipPulseStrength: 1,
  sound: weaponVoice(
    0.1,
    { wave: 'sawtooth', hz: 3400, toHz: 110, gain: 0.11, seconds: 0.3 },
    { filter: 'highpass', hz: 5000, gain: 0.12, seconds: 0.06 },
  ),

  range: RAIL.range,
  fire(volley) {
    const target = crowdedEnemy(RAIL.range);
    if (!target) return;
    const end = untilRock(ship, angle(ship, target), RAIL.length);
    damageLine(ship, end, volley.area, hitOf(volley, RAIL.knockBack));
    trace(volley, ship, end, volley.area);
  },
};
