import { ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { ahead, isEnemyNear } from '../../../game/weapons/aim.ts';
import { isLoopBurning } from '../../../game/weapons/course.ts';
import { explode, launch, show } from '../../../game/weapons/kit.ts';

const CHARGE = { speed: 0, radius: 40, life: 7, arming: 0.3 };
const IN_LOOP = { damage: 3, area: 1.5 };

/** Whether a charge has had its burst on contact. */
export interface Charge {
  isSprung: boolean;
}

export const charges: ForkDef<Charge> = {
  id: 'charges',
  name: 'Loop Charges',
  description: `Each bursts once on contact, and all burst again for ×${IN_LOOP.damage} when your loop ignites.`,
  color: 0xa0ffb0,
  stats: { damage: [65, 84, 109], interval: [0.85, 0.75, 0.62], area: [96, 108, 122] },
  sound: weaponVoice(0.2, {
    wave: 'square',
    hz: 740,
    semitones: [0, 7],
    step: 0.11,
    gain: 0.1,
    seconds: 0.04,
  }),

  fire: (volley) => void launch(volley, ship, ahead(), { ...CHARGE, own: { isSprung: false } }),
  fly(charge) {
    const own = charge.own!;
    if (charge.age < CHARGE.arming) return true;
    if (isLoopBurning()) {
      charge.damage *= IN_LOOP.damage;
      charge.area *= IN_LOOP.area;
      show('shockWave', charge, charge, charge.area);
      explode(charge);
      return false;
    }
    if (!own.isSprung && isEnemyNear(charge, charge.radius)) {
      own.isSprung = true;
      explode(charge);
    }
    return true;
  },
};
