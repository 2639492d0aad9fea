import { dist, lerp, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { damageLine } from '../../../game/combat/harm-enemy.ts';
import { findEnemy } from '../../../game/horde/index.ts';
import { crowdedEnemy, nearestEnemy } from '../../../game/weapons/aim.ts';
import { isBiting } from '../../../game/weapons/escort.ts';
import { moveTo } from '../../../game/weapons/flight.ts';
import { allOf, hitOf, launch } from '../../../game/weapons/kit.ts';

/** At its full length a leash deals `taut` times the damage, and then it snaps. */
const LEASH = { speed: 0, radius: 10, life: 4, catchShare: 0.8, taut: 2.5, pulseSteps: 10 };

export const leash: ForkDef = {
  id: 'leash',
  name: 'Arc Leash',
  description: `Ties live wires to enemies. They shock all they sweep, up to ×${LEASH.taut} as you stretch them.`,
  color: 0x70b4ff,
  stats: {
    damage: [5.0, 7, 9],
    interval: [0.5, 0.42, 0.35],
    count: [2, 3, 4],
    area: [420, 450, 480],
  },
  labels: { damage: 'Damage a tick', count: 'Wires', area: 'Length' },
  shipPulseStrength: 0.3,
  againstBosses: 2,
  sound: weaponVoice(
    0.45,
    { wave: 'square', hz: 100, gain: 0.06, attack: 0.06, seconds: 0.4 },
    { filter: 'bandpass', hz: 4200, q: 8, gain: 0.2, attack: 0.1, seconds: 0.35 },
  ),

  range: (volley) => LEASH.catchShare * volley.area,
  fire(volley) {
    const tied = allOf(volley.weapon).map(({ target }) => target);
    if (tied.length >= volley.count) return;
    const reach = LEASH.catchShare * volley.area;
    const best = crowdedEnemy(reach);
    const target =
      best && !tied.includes(best.eid) ? best : nearestEnemy(ship, reach, new Set(tied));
    if (target) launch(volley, target, 0, { ...LEASH, target: target.eid });
  },
  fly(wire) {
    const target = findEnemy(wire.target);
    if (!target || ship.stalled) return false;
    moveTo(wire, target);
    const stretch = (dist(ship, target) - target.radius) / wire.area;
    if (stretch > 1) return false;
    if (isBiting(wire, LEASH.pulseSteps))
      damageLine(ship, wire, wire.radius, hitOf(wire, 0, lerp(1, LEASH.taut, stretch)));
    return true;
  },
};
