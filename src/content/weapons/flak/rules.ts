import { along, randTo, ship, TAU } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { BaseWeaponDef } from '../../../game/catalog/weapon.ts';
import { crowdedEnemy, whereIn } from '../../../game/weapons/aim.ts';
import { flyLobbed } from '../../../game/weapons/flight.ts';
import { lobAt } from '../../../game/weapons/kit.ts';
import { firedamp } from '../../forks/firedamp/rules.ts';
import { mortar } from '../../forks/mortar/rules.ts';

const FLAK = { range: 640, scatter: 110, flight: 0.65, stagger: 0.05 };

export const flak: BaseWeaponDef = {
  order: 8,
  name: 'Flak Battery',
  description: 'Shells lobbed over everything, to burst among distant crowds.',
  slot: 'area',
  tag: 'explosive',
  forks: [firedamp, mortar],
  color: 0xffc27a,
  stats: {
    damage: [10, 14, 20, 28, 37],
    interval: [2, 1.9, 1.8, 1.7, 1.6],
    count: [3, 4, 5, 6, 8],
    area: [56, 58, 62, 66, 70],
  },
  labels: { count: 'Shells' },
  warmUp: 0.3,
  recoil: { sx: 1.18, sy: 1.04, dur: 0.2 },
  shipPulseStrength: 0.8,
  sound: weaponVoice(0.2, {
    wave: 'sine',
    hz: 190,
    semitones: [0, -1, -2],
    step: 0.07,
    gain: 0.2,
    seconds: 0.09,
  }),

  range: FLAK.range,
  fire(volley) {
    const target = crowdedEnemy(FLAK.range);
    if (!target) return;
    const centre = whereIn(target, FLAK.flight);
    for (let i = 0; i < volley.count; i++) {
      lobAt(
        volley,
        ship,
        along(centre, randTo(TAU), i === 0 ? 0 : randTo(FLAK.scatter)),
        FLAK.flight + FLAK.stagger * i,
      );
    }
  },
  fly: flyLobbed,
};
