import { drift, type Enemy, type PlayerBullet, ship, SIM_DT } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { damageEnemy, stun } from '../../../game/combat/harm-enemy.ts';
import { findEnemy, isBoss } from '../../../game/horde/index.ts';
import { moveTo, spray, sweep } from '../../../game/weapons/flight.ts';
import { explode, hitOf, launch } from '../../../game/weapons/kit.ts';

const FROST = { radius: 24, life: 0.4, waver: 0.3 };
/** Ice that dies with its enemy bursts over `area`, for `damage` times the jet's. */
const ICE = { speed: 0, life: 1.2, area: 55, damage: 3 };

export const cryo: ForkDef = {
  id: 'cryo',
  name: 'Cryo Jet',
  description: `Freezes enemies for ${ICE.life} s. One that dies frozen shatters on the rest, for ×${ICE.damage}.`,
  color: 0xb8f0ff,
  stats: { damage: [19, 25, 32], interval: 0.16, pierce: [4, 5, 7], area: [230, 250, 280] },
  labels: { area: 'Reach' },
  sound: weaponVoice(
    0.3,
    { filter: 'highpass', hz: 7000, gain: 0.1, attack: 0.08, seconds: 0.3 },
    { wave: 'sine', hz: 3520, semitones: [0, 3], step: 0.1, gain: 0.03, seconds: 0.08 },
  ),

  range: (volley) => volley.area,
  fire: (volley) => spray(volley, FROST),
  fly(bullet) {
    if (bullet.target === 0) {
      drift(bullet, SIM_DT);
      return sweep(bullet, freeze);
    }
    const frozen = findEnemy(bullet.target);
    if (frozen) moveTo(bullet, frozen);
    else explode(bullet);
    return frozen !== undefined;
  },
};

function freeze(enemy: Enemy, frost: PlayerBullet): boolean {
  damageEnemy(enemy, hitOf(frost, 0), ship);
  if (enemy.stunTimer === 0 && !isBoss(enemy)) {
    stun(enemy, ICE.life);
    const shards = { ...frost, damage: frost.damage * ICE.damage, area: ICE.area * ship.areaMult };
    launch(shards, enemy, frost.angle, { ...ICE, radius: enemy.radius, target: enemy.eid });
  }
  return frost.pierce-- > 0;
}
