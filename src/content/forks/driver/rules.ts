import { dist, lerp, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { damageLine } from '../../../game/combat/harm-enemy.ts';
import { wakePoints } from '../../../game/dust/wake.ts';
import { roughlyAhead } from '../../../game/weapons/aim.ts';
import { cracking, hitOf, show, trace, untilRock } from '../../../game/weapons/kit.ts';

const SLUG = { range: 700, length: 1000, veer: 0.35, knockBack: 420 };
/** A straight run of `length` multiplies the damage by `most`. A straight path spans `straightness` of its length. */
const RUN_UP = { length: 400, most: 3, straightness: 0.985 };

/** How much of a full run-up the ship has behind it, 0..1. */
export function runUp(): number {
  const wake = wakePoints();
  let run = 0;
  for (let i = wake.length - 2; i >= 0 && run < RUN_UP.length; i--) {
    const further = run + dist(wake[i]!, wake[i + 1]!);
    if (dist(wake[i]!, wake.at(-1)!) < RUN_UP.straightness * further) break;
    run = further;
  }
  return Math.min(1, run / RUN_UP.length);
}

export const driver: ForkDef = {
  id: 'driver',
  name: 'Mass Driver',
  description: `Fires only ahead. After a straight run of ${RUN_UP.length} it deals ×${RUN_UP.most} and cracks armour.`,
  color: 0xe6dcff,
  stats: { damage: [96, 138, 199], interval: [1.2, 1, 0.8], area: [40, 48, 56] },
  labels: { area: 'Slug radius' },
  sound: weaponVoice(
    0.2,
    { wave: 'sine', hz: 240, toHz: 40, gain: 0.3, seconds: 0.4 },
    { wave: 'triangle', hz: 2600, toHz: 2500, gain: 0.07, seconds: 0.5 },
  ),

  range: SLUG.range,
  fire(volley) {
    const charge = runUp();
    const end = untilRock(ship, roughlyAhead(SLUG.range, SLUG.veer), SLUG.length);
    const hit = hitOf(volley, SLUG.knockBack, lerp(1, RUN_UP.most, charge));
    damageLine(ship, end, volley.area, cracking(hit, charge === 1));
    trace(volley, ship, end, volley.area);
    if (charge === 1) show('shockWave', volley, ship, volley.area);
  },
};
