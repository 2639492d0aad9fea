import { along, angle, dist, ship, SIM_DT } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { damageArea } from '../../../game/combat/harm-enemy.ts';
import { findEnemy } from '../../../game/horde/index.ts';
import { toughestEnemy } from '../../../game/weapons/aim.ts';
import { isBiting, sustain } from '../../../game/weapons/escort.ts';
import { moveTo } from '../../../game/weapons/flight.ts';
import { cracking, hitOf } from '../../../game/weapons/kit.ts';

/** The spot travels at `speed`, and cracks armour once it has rested on one enemy for `melt` seconds. */
export const FOCUS = { range: 560, speed: 620, melt: 1.2, pulseSteps: 8, radius: 12 };

/** How long the spot has rested on its target. */
export interface Focus {
  held: number;
}

export const lens: ForkDef<Focus> = {
  id: 'lens',
  name: 'Burning Glass',
  description: `A hot spot that hunts the toughest enemy, over rocks, and cracks its armour in ${FOCUS.melt} s.`,
  color: 0xfff0a0,
  stats: { damage: [9, 14, 21], interval: 1.5, area: [52, 60, 70] },
  labels: { damage: 'Damage a tick', interval: null, area: 'Spot radius' },
  sound: weaponVoice(1, {
    wave: 'sine',
    hz: 1568,
    semitones: [0, 0.15, 7],
    step: 0,
    gain: 0.035,
    attack: 0.4,
    seconds: 1.1,
  }),

  range: FOCUS.range,
  fire: (volley) => sustain(volley, FOCUS.radius, { held: 0 }),
  fly(spot) {
    const own = spot.own!;
    let target = findEnemy(spot.target);
    if (!target || dist(ship, target) > FOCUS.range + target.radius) {
      target = toughestEnemy(FOCUS.range);
      spot.target = target?.eid ?? 0;
      own.held = 0;
    }
    const goal = target ?? ship;
    moveTo(spot, along(spot, angle(spot, goal), Math.min(dist(spot, goal), FOCUS.speed * SIM_DT)));
    if (target && dist(spot, target) < spot.area) own.held += SIM_DT;
    if (isBiting(spot, FOCUS.pulseSteps))
      damageArea(spot, spot.area, cracking(hitOf(spot, 0), own.held >= FOCUS.melt));
    return true;
  },
};
