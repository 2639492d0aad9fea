import { angle, circleOverlap, dist, drift, ship, SIM_DT } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { isRamming } from '../../../game/combat/contact.ts';
import { findEnemy } from '../../../game/horde/index.ts';
import { toughestEnemy } from '../../../game/weapons/aim.ts';
import { home, moveTo } from '../../../game/weapons/flight.ts';
import { explode, launch } from '../../../game/weapons/kit.ts';

const LIMPET = { range: 560, speed: 420, topSpeed: 800, radius: 8, life: 1.5 };
/** A ram within `reach` of its host's rim sets it off early, `damage` and `area` times as large. */
const FUSE = { seconds: 2, reach: 60, damage: 3, area: 1.4 };

/** What a limpet has once it has stuck. */
interface Stuck {
  hostRadius: number;
}

export const limpet: ForkDef<Stuck> = {
  id: 'limpet',
  name: 'Limpet',
  description: `Sticks to the toughest enemy and bursts in ${FUSE.seconds} s. Ram it first, for ×${FUSE.damage}.`,
  color: 0xb4f06a,
  stats: { damage: [63, 79, 98], interval: [1.2, 1.05, 0.9], area: [95, 105, 118] },
  sound: weaponVoice(
    0.2,
    { wave: 'sine', hz: 300, toHz: 900, gain: 0.16, seconds: 0.05 },
    {
      wave: 'square',
      hz: 1760,
      semitones: [0, 0],
      step: 0.14,
      gain: 0.04,
      delay: 0.2,
      seconds: 0.04,
    },
  ),

  range: LIMPET.range,
  fire(volley) {
    const target = toughestEnemy(LIMPET.range);
    if (target) launch(volley, ship, angle(ship, target), { ...LIMPET, target: target.eid });
  },
  fly(bullet) {
    const host = findEnemy(bullet.target);
    if (!bullet.own) {
      home(bullet, LIMPET.topSpeed);
      drift(bullet, SIM_DT);
      if (host && circleOverlap(bullet, bullet.radius, host, host.radius)) {
        bullet.own = { hostRadius: host.radius };
        bullet.life = FUSE.seconds;
      }
    } else if (isRamming() && dist(ship, bullet) < bullet.own.hostRadius + FUSE.reach) {
      bullet.damage *= FUSE.damage;
      bullet.area *= FUSE.area;
      bullet.life = 0;
    } else if (host) moveTo(bullet, host);
    else bullet.life = 0;
    if (bullet.life <= 0) explode(bullet);
    return true;
  },
};
