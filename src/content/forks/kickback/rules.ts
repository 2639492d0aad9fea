import { clamp, cos, randRange, ship, sin } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { shipSpeed } from '../../../game/ship/readings.ts';
import { ahead } from '../../../game/weapons/aim.ts';
import { piercing } from '../../../game/weapons/flight.ts';
import { fanned, launch } from '../../../game/weapons/kit.ts';

const SHOT = { range: 340, arc: 0.8, speed: 900, radius: 9, life: 0.36 };
/** A blast adds `speed` to a ship under thrust, up to `most` times its top speed. */
const KICK = { speed: 130, most: 1.7 };

export const kickback: ForkDef = {
  id: 'kickback',
  name: 'Kickback',
  description: `Fires astern at pursuers, and each blast kicks you ${KICK.speed} faster, with no heat.`,
  color: 0xffc868,
  stats: { damage: [39, 57, 84], interval: [1, 0.92, 0.85], count: [8, 10, 12], pierce: [2, 3, 3] },
  recoil: { sx: 0.78, sy: 1.25, dur: 0.3 },
  againstBosses: 2,
  sound: weaponVoice(
    0.2,
    { wave: 'square', hz: 70, toHz: 240, gain: 0.12, seconds: 0.2 },
    { filter: 'bandpass', hz: 900, gain: 0.4, seconds: 0.04 },
  ),

  range: SHOT.range,
  fire(volley) {
    for (let i = 0; i < volley.count; i++) {
      const heading = ahead() + Math.PI + fanned(i, volley.count, SHOT.arc / volley.count);
      launch(volley, ship, heading, { ...SHOT, speed: SHOT.speed * randRange(0.7, 1.1) });
    }
    const kick = ship.throttle * clamp(KICK.most * ship.maxSpeed - shipSpeed(), 0, KICK.speed);
    ship.vx += cos(ahead()) * kick;
    ship.vy += sin(ahead()) * kick;
  },
  fly: piercing(300),
};
