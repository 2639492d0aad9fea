import { type PlayerBullet, ship, SIM_DT } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { FusionDef } from '../../../game/catalog/weapon.ts';
import { damageEnemy, enemiesOnLine } from '../../../game/combat/harm-enemy.ts';
import { isBiting, renewEscort } from '../../../game/weapons/escort.ts';
import { moveTo } from '../../../game/weapons/flight.ts';
import { hitOf, untilRock } from '../../../game/weapons/kit.ts';
import { hasGrown } from '../../../game/weapons/rack.ts';
import { nearestEnemies } from '../../../game/weapons/reach.ts';

const CORONA = { radius: 15, spin: 1.7, pulseSteps: 5, inBoost: 1.5 };

/** Burns the nearest enemies in a beam's line, as many as its pierce allows. */
function sear(beam: PlayerBullet): void {
  const inLine = enemiesOnLine(ship, untilRock(ship, beam.angle, beam.area), beam.radius);
  for (const enemy of nearestEnemies(inLine, ship, 1 + beam.pierce))
    damageEnemy(enemy, hitOf(beam, 30), ship);
}

export const corona: FusionDef = {
  order: 23,
  name: 'Corona',
  description: 'Beams that wheel round the ship, and burn the nearest few in their line.',
  tags: ['energy', 'thermal'],
  growth: [
    'A fourth beam.',
    `While you boost, the beams wheel and burn ×${CORONA.inBoost} as fast.`,
  ],
  color: 0xfff0a8,
  stats: { damage: [36, 38, 42], interval: 3, count: [3, 4, 4], pierce: 3, area: 400 },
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
    const haste = ship.boosting && hasGrown(bullet, 3) ? CORONA.inBoost : 1;
    bullet.angle += CORONA.spin * haste * ship.fireRateMult * SIM_DT;
    moveTo(bullet, ship);
    if (isBiting(bullet, CORONA.pulseSteps / haste)) sear(bullet);
    return true;
  },
};
