import { along, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { isRamming } from '../../../game/combat/contact.ts';
import { ahead, isEnemyNear } from '../../../game/weapons/aim.ts';
import { moveTo } from '../../../game/weapons/flight.ts';
import { explode, firstOf, launch } from '../../../game/weapons/kit.ts';

/** The charge rides `boom` ahead of the ship, and its blast is centred `throw` of its radius further on. */
const SPAR = { speed: 0, radius: 55, life: 1, boom: 84, throw: 0.5, inRam: 3 };

export const spar: ForkDef = {
  id: 'spar',
  name: 'Spar Torpedo',
  description: `A charge on a pole, which bursts on what you fly into: ×${SPAR.inRam} at ramming speed.`,
  color: 0xffd070,
  stats: { damage: [49, 61, 75], interval: [0.9, 0.75, 0.6], area: [140, 170, 205] },
  shipPulseStrength: 0.3,
  recoil: { sx: 0.98, sy: 1.04, dur: 0.2 },
  sound: weaponVoice(0.8, {
    wave: 'square',
    hz: 165,
    semitones: [0, 12],
    step: 0.07,
    gain: 0.14,
    seconds: 0.035,
  }),

  fire(volley) {
    if (!firstOf(volley.weapon)) launch(volley, ship, ahead(), SPAR);
  },
  fly(charge) {
    charge.life = SPAR.life;
    charge.angle = ahead();
    moveTo(charge, along(ship, charge.angle, SPAR.boom));
    if (ship.stalled || !isEnemyNear(charge, charge.radius)) return true;
    if (isRamming()) charge.damage *= SPAR.inRam;
    moveTo(charge, along(charge, charge.angle, SPAR.throw * charge.area));
    explode(charge, isRamming());
    return false;
  },
};
