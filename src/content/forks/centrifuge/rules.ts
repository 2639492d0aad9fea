import { along, approach, lerp, magnitude, ship, SIM_DT } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { turning } from '../../../game/weapons/course.ts';
import { cutThrough, renewEscort } from '../../../game/weapons/escort.ts';
import { moveTo } from '../../../game/weapons/flight.ts';
import { hitOf, type Shot } from '../../../game/weapons/kit.ts';

/** In a full turn the orbit is `widest` times as wide. It opens and closes at `reel` units a second. */
const SICKLE = { radius: 24, spin: 4.6, widest: 2.2, reel: 260, pulseSteps: 18, knockBack: 160 };

const orbitOf = ({ area }: Shot): number => area * lerp(1, SICKLE.widest, Math.abs(turning()));

export const centrifuge: ForkDef = {
  id: 'centrifuge',
  name: 'Centrifuge',
  description: `Sickles that swing out as you turn, to ×${SICKLE.widest} the orbit and the damage.`,
  color: 0xa8ffe8,
  stats: { damage: [10, 12, 15], interval: 3, count: [3, 4, 5], area: [84, 92, 100] },
  labels: { interval: null, count: 'Sickles', area: 'Orbit radius' },
  sound: weaponVoice(0.5, {
    wave: 'triangle',
    hz: 180,
    toHz: 1400,
    gain: 0.08,
    attack: 0.6,
    seconds: 0.9,
  }),

  fire: (volley) => renewEscort(volley, SICKLE.radius, orbitOf(volley)),
  fly(sickle) {
    const before = magnitude(sickle.x - ship.prevX, sickle.y - ship.prevY);
    const orbit = Math.min(
      SICKLE.widest * sickle.area,
      approach(before, orbitOf(sickle), SICKLE.reel * SIM_DT),
    );
    sickle.angle += SICKLE.spin * ship.fireRateMult * SIM_DT;
    moveTo(sickle, along(ship, sickle.angle, orbit));
    cutThrough(sickle, SICKLE.pulseSteps, hitOf(sickle, SICKLE.knockBack, orbit / sickle.area));
    return true;
  },
};
