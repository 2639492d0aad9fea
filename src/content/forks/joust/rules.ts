import { type PlayerBullet, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { damageLine } from '../../../game/combat/harm-enemy.ts';
import { ahead } from '../../../game/weapons/aim.ts';
import { pace } from '../../../game/weapons/course.ts';
import { isBiting, sustain } from '../../../game/weapons/escort.ts';
import { moveTo } from '../../../game/weapons/flight.ts';
import { hitOf, untilRock } from '../../../game/weapons/kit.ts';

const LANCE = { radius: 32, pulseSteps: 5, leastPace: 0.5, mostPace: 2.5, knockBack: 90 };

/** How far ahead a lance reaches now. */
export function lanceLength({ area }: Readonly<PlayerBullet>): number {
  return area * pace(LANCE.leastPace, LANCE.mostPace);
}

export const joust: ForkDef = {
  id: 'joust',
  name: 'Jousting Lance',
  description: `Fixed on the bow, always lit. Its reach and damage grow with speed, up to ×${LANCE.mostPace}.`,
  color: 0xffc860,
  stats: { damage: [17, 28, 45], interval: 2, area: [190, 225, 265] },
  labels: { damage: 'Damage a tick', interval: null, area: 'Reach' },
  shipPulseStrength: 0.3,
  sound: weaponVoice(1, {
    wave: 'sawtooth',
    hz: 294,
    semitones: [0, 5],
    step: 0.22,
    gain: 0.06,
    attack: 0.08,
    seconds: 0.6,
  }),

  fire: (volley) => sustain(volley, LANCE.radius),
  fly(lance) {
    moveTo(lance, ship);
    lance.angle = ahead();
    if (isBiting(lance, LANCE.pulseSteps)) {
      const hit = hitOf(lance, LANCE.knockBack, lanceLength(lance) / lance.area);
      damageLine(ship, untilRock(ship, lance.angle, lanceLength(lance)), lance.radius, hit);
    }
    return true;
  },
};
