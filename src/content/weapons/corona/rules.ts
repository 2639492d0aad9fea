import { ship, SIM_DT } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { FusionDef } from '../../../game/catalog/weapon.ts';
import { damageLine } from '../../../game/combat/harm-enemy.ts';
import { renewEscort } from '../../../game/weapons/escort.ts';
import { moveTo } from '../../../game/weapons/flight.ts';
import { hitOf, isPulsing, untilRock } from '../../../game/weapons/kit.ts';

const CORONA = { radius: 15, spin: 1.7, pulseSteps: 5 };

export const corona: FusionDef = {
  order: 19,
  name: 'Corona',
  description: 'Beams that wheel round the ship without pause.',
  tags: ['energy', 'thermal'],
  color: 0xfff0a8,
  stats: { damage: [45, 51, 58], interval: 3, count: 3, area: 400 },
  labels: { damage: 'Damage a tick', interval: null, count: 'Beams', area: 'Reach' },
  warmUp: 0.2,
  recoil: { sx: 1.1, sy: 1.1, dur: 0.7 },
  shipPulseStrength: 0.5,
  sound: weaponVoice(1, {
    wave: 'sine',
    hz: 587,
    semitones: [0, 7, 16],
    step: 0,
    gain: 0.04,
    attack: 0.5,
    seconds: 1.8,
  }),

  fire: (volley) => renewEscort(volley, CORONA.radius, 0),
  fly(bullet) {
    bullet.angle += CORONA.spin * ship.fireRateMult * SIM_DT;
    moveTo(bullet, ship);
    if (!ship.stalled && isPulsing(bullet, CORONA.pulseSteps / ship.fireRateMult)) {
      damageLine(
        ship,
        untilRock(ship, bullet.angle, bullet.area),
        bullet.radius,
        hitOf(bullet, 30),
      );
    }
    return true;
  },
};
