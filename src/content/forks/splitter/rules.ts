import { drift, type Enemy, type PlayerBullet, ship, SIM_DT } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { percent } from '../../../game/catalog/wording.ts';
import { leading, nearestEnemy, SIDES } from '../../../game/weapons/aim.ts';
import { strike, sweep } from '../../../game/weapons/flight.ts';
import { launch } from '../../../game/weapons/kit.ts';

/** The two halves of a bolt part by `spread` to each side, each with `share` of its damage. */
const BOLT = { range: 520, speed: 900, radius: 8, life: 0.65 };
const HALF = { speed: 900, radius: 8, life: 0.28, spread: 0.45, share: 0.75 };

export const splitter: ForkDef = {
  id: 'splitter',
  name: 'Splitter',
  description: `Each bolt splits in two where it hits, and each half deals ${percent(HALF.share)}.`,
  color: 0x8fffe0,
  stats: { damage: [25, 37, 55], interval: [0.36, 0.32, 0.26], pierce: [3, 3, 4] },
  labels: { pierce: 'Splits' },
  sound: weaponVoice(
    0.1,
    { wave: 'triangle', hz: 1400, toHz: 2100, gain: 0.09, seconds: 0.1 },
    { wave: 'triangle', hz: 1400, toHz: 700, gain: 0.09, seconds: 0.1 },
  ),

  range: BOLT.range,
  fire(volley) {
    const target = nearestEnemy(ship, BOLT.range);
    if (target) launch(volley, ship, leading(target, BOLT.speed), BOLT);
  },
  fly(bullet) {
    drift(bullet, SIM_DT);
    return sweep(bullet, split);
  },
};

function split(enemy: Enemy, bullet: PlayerBullet): boolean {
  strike(bullet, enemy, 110);
  if (bullet.pierce-- <= 0) return false;
  bullet.damage *= HALF.share;
  for (const side of SIDES) {
    const half = launch(bullet, enemy, bullet.angle + side * HALF.spread, HALF);
    for (const eid of bullet.hits) half.hits.add(eid);
  }
  return false;
}
