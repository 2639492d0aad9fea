import { along, ship, SIM_DT } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { BaseWeaponDef } from '../../../game/catalog/weapon.ts';
import { cutThrough, renewEscort } from '../../../game/weapons/escort.ts';
import { moveTo } from '../../../game/weapons/flight.ts';
import { hitOf } from '../../../game/weapons/kit.ts';
import { centrifuge } from '../../forks/centrifuge/rules.ts';
import { plough } from '../../forks/plough/rules.ts';

/** A blade can cut the same enemy again after `pulseSteps`. */
const BLADE = { radius: 21, spin: 4.2, pulseSteps: 18, knockBack: 240 };

export const blades: BaseWeaponDef = {
  order: 11,
  name: 'Saw Orbit',
  description: 'Blades that circle the ship and cut whatever comes close.',
  slot: 'special',
  tag: 'kinetic',
  forks: [centrifuge, plough],
  color: 0xbfe8ff,
  stats: {
    damage: [15, 18, 22, 28, 38],
    interval: 3,
    count: [2, 3, 4, 5, 6],
    area: [92, 100, 110, 120, 135],
  },
  labels: { interval: null, count: 'Blades', area: 'Orbit radius' },
  warmUp: 0.1,
  recoil: { sx: 1.06, sy: 1.06, dur: 0.3 },
  shipPulseStrength: 0.4,
  sound: weaponVoice(0.5, {
    filter: 'bandpass',
    hz: 2200,
    toHz: 5200,
    q: 9,
    gain: 0.3,
    attack: 0.08,
    seconds: 0.4,
  }),

  fire: (volley) => renewEscort(volley, BLADE.radius, volley.area),
  fly(bullet) {
    bullet.angle += BLADE.spin * ship.fireRateMult * SIM_DT;
    moveTo(bullet, along(ship, bullet.angle, bullet.area));
    cutThrough(bullet, BLADE.pulseSteps, hitOf(bullet, BLADE.knockBack));
    return true;
  },
};
