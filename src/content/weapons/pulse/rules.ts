import { ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { BaseWeaponDef } from '../../../game/catalog/weapon.ts';
import { leading, nearestEnemy } from '../../../game/weapons/aim.ts';
import { piercing } from '../../../game/weapons/flight.ts';
import { launch } from '../../../game/weapons/kit.ts';
import { gatling } from '../../forks/gatling/rules.ts';
import { splitter } from '../../forks/splitter/rules.ts';

const BOLT = { range: 520, speed: 1150, radius: 5, life: 0.6, fan: 0.085 };

export const pulse: BaseWeaponDef = {
  order: 1,
  name: 'Pulse Cannon',
  description: 'Quick bolts at the nearest enemy.',
  slot: 'forward',
  tag: 'energy',
  forks: [gatling, splitter],
  color: 0x4fd8ff,
  stats: {
    damage: [14, 15, 16, 18, 20],
    interval: [0.3, 0.3, 0.26, 0.24, 0.2],
    count: [1, 2, 2, 3, 4],
    pierce: [2, 2, 3, 3, 3],
  },
  warmUp: 0.08,
  recoil: { sx: 1.07, sy: 0.91, dur: 0.16 },
  shipPulseStrength: 0.5,
  sound: weaponVoice(0.08, { wave: 'square', hz: 880, toHz: 330, gain: 0.08, seconds: 0.08 }),

  range: BOLT.range,
  fire(volley) {
    const target = nearestEnemy(ship, BOLT.range);
    if (!target) return;
    // The first bolt flies true and the rest alternate sides, so that an even volley cannot straddle.
    for (let i = 0; i < volley.count; i++) {
      launch(
        volley,
        ship,
        leading(target, BOLT.speed) + Math.ceil(i / 2) * (i % 2 === 0 ? -BOLT.fan : BOLT.fan),
        BOLT,
      );
    }
  },
  fly: piercing(150),
};
