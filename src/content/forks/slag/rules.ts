import { along, drift, randRange, ship, SIM_DT } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { damageArea } from '../../../game/combat/harm-enemy.ts';
import { abeam, SIDES } from '../../../game/weapons/aim.ts';
import { turning } from '../../../game/weapons/course.ts';
import { hitOf, isPulsing, launch, lobAt } from '../../../game/weapons/kit.ts';

/** One more drop is thrown for each `heatPerDrop`. They land `near` to `far` away, within `arc` of abeam. */
const DROP = { range: 400, heatPerDrop: 20, near: 70, far: 290, arc: 0.8, flight: 0.35 };
const POOL = { speed: 0, life: 1.2, pulseSteps: 15 };
/** A gentler turn than this throws to both sides. */
const LEAST_TURN = 0.3;

/** What a drop has once it has landed. */
interface Pool {
  isPool: true;
}

export const slag: ForkDef<Pool> = {
  id: 'slag',
  name: 'Slag Sling',
  description: `Flings molten pools to the outside of your turns: one more for every ${DROP.heatPerDrop} heat.`,
  color: 0xffa030,
  stats: {
    damage: [16, 18, 22],
    interval: [0.7, 0.62, 0.55],
    count: [3, 4, 5],
    area: [50, 56, 62],
  },
  labels: { damage: 'Damage a tick', count: 'Drops', area: 'Pool radius' },
  recoil: { sx: 1.1, sy: 0.96, dur: 0.2 },
  sound: weaponVoice(
    0.3,
    { wave: 'sine', hz: 140, toHz: 420, gain: 0.2, seconds: 0.08 },
    { wave: 'sine', hz: 200, toHz: 640, gain: 0.16, delay: 0.13, seconds: 0.07 },
  ),

  range: DROP.range,
  fire(volley) {
    const turn = turning();
    const drops = volley.count + Math.floor(ship.heat / DROP.heatPerDrop);
    for (let i = 0; i < drops; i++) {
      const side = Math.abs(turn) < LEAST_TURN ? SIDES[i % 2]! : -Math.sign(turn);
      const bearing = abeam(side) + randRange(-DROP.arc, DROP.arc);
      lobAt(volley, ship, along(ship, bearing, randRange(DROP.near, DROP.far)), DROP.flight);
    }
  },
  fly(bullet) {
    drift(bullet, SIM_DT);
    if (bullet.own && isPulsing(bullet, POOL.pulseSteps))
      damageArea(bullet, bullet.area, hitOf(bullet, 0));
    if (!bullet.own && bullet.life <= 0)
      launch(bullet, bullet, bullet.angle, { ...POOL, radius: bullet.area, own: { isPool: true } });
    return true;
  },
};
