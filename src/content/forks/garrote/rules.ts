import { along, angle, dist, type PlayerBullet, type Point, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { damageLine } from '../../../game/combat/harm-enemy.ts';
import { crowdedEnemy } from '../../../game/weapons/aim.ts';
import { hitOf, isPulsing, launch } from '../../../game/weapons/kit.ts';

/** A wire is strung `lead` of the way from the ship to the crowd, and unreels in `unreel` seconds. */
const WIRE = { range: 560, speed: 0, radius: 8, life: 2.2, lead: 0.7, unreel: 0.15, pulseSteps: 8 };

/** One end of a wire. */
export function wireEnd(wire: Readonly<PlayerBullet>, side: number): Point {
  return along(wire, wire.angle, side * wire.area * Math.min(1, wire.age / WIRE.unreel));
}

export const garrote: ForkDef = {
  id: 'garrote',
  name: 'Garrote',
  description: `Strings a wire across the crowd’s path, which cuts all that cross it for ${WIRE.life} s.`,
  color: 0xb8a0ff,
  stats: { damage: [7, 11, 17], interval: [1.4, 1.25, 1.1], area: [170, 200, 230] },
  labels: { damage: 'Damage a tick', area: 'Reach each way' },
  sound: weaponVoice(
    0.2,
    { wave: 'sawtooth', hz: 196, toHz: 392, gain: 0.09, seconds: 0.06 },
    { wave: 'triangle', hz: 392, gain: 0.14, delay: 0.06, seconds: 0.55 },
  ),

  range: WIRE.range,
  fire(volley) {
    const target = crowdedEnemy(WIRE.range);
    if (!target) return;
    const bearing = angle(ship, target);
    const gap = Math.max(
      WIRE.lead * dist(ship, target),
      dist(ship, target) - 2 * target.radius - 40,
    );
    launch(volley, along(ship, bearing, gap), bearing + Math.PI / 2, WIRE);
  },
  fly(wire) {
    if (isPulsing(wire, WIRE.pulseSteps))
      damageLine(wireEnd(wire, -1), wireEnd(wire, 1), wire.radius, hitOf(wire, 0));
    return true;
  },
};
