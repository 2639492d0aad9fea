import { along, lerp, type PlayerBullet, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { BaseWeaponDef } from '../../../game/catalog/weapon.ts';
import { damageLine } from '../../../game/combat/harm-enemy.ts';
import { heatShare } from '../../../game/ship/readings.ts';
import { abeam, SIDES } from '../../../game/weapons/aim.ts';
import { isBiting, sustain } from '../../../game/weapons/escort.ts';
import { moveTo } from '../../../game/weapons/flight.ts';
import { hitOf } from '../../../game/weapons/kit.ts';
import { blowoff } from '../../forks/blowoff/rules.ts';
import { slag } from '../../forks/slag/rules.ts';

/** At full heat the wings are `hottest` times as long and as fierce. They rake back by `rake` radians. */
const WING = { radius: 16, hottest: 2.5, rake: 0.3, pulseSteps: 5 };

/** How far each wing reaches now. */
export function wingSpan({ area }: Readonly<PlayerBullet>): number {
  return area * lerp(1, WING.hottest, heatShare());
}

/** The direction of the wing on one side. */
export function wingBearing(side: number): number {
  return abeam(side) + side * WING.rake;
}

export const radiator: BaseWeaponDef = {
  order: 15,
  name: 'Radiator Wings',
  description: `Wings that sear what you fly past. Heat makes them up to ×${WING.hottest} as long and as fierce.`,
  slot: 'area',
  tag: 'thermal',
  forks: [blowoff, slag],
  color: 0xffb850,
  stats: { damage: [5.6, 9, 13, 21, 35], interval: 2, area: [105, 115, 126, 138, 152] },
  labels: { damage: 'Damage a tick', interval: null, area: 'Wing length' },
  warmUp: 0.1,
  recoil: { sx: 1.08, sy: 0.98, dur: 0.6 },
  shipPulseStrength: 0.3,
  sound: weaponVoice(
    1,
    { wave: 'triangle', hz: 660, semitones: [0, -1, 0.5], step: 0.3, gain: 0.08, seconds: 0.05 },
    { filter: 'bandpass', hz: 240, q: 6, gain: 0.6, attack: 0.4, seconds: 1 },
  ),

  fire: (volley) => sustain(volley, WING.radius),
  fly(wings) {
    moveTo(wings, ship);
    if (!isBiting(wings, WING.pulseSteps)) return true;
    const span = wingSpan(wings);
    for (const side of SIDES)
      damageLine(
        ship,
        along(ship, wingBearing(side), span),
        wings.radius,
        hitOf(wings, 0, span / wings.area),
      );
    return true;
  },
};
