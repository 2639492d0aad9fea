import { along, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { abeam, ahead, SIDES } from '../../../game/weapons/aim.ts';
import { piercing } from '../../../game/weapons/flight.ts';
import { fanned, launch } from '../../../game/weapons/kit.ts';

/** The guns of a side stand `gap` apart, and splay by `splay` radians each. */
const BALL = { range: 400, speed: 820, radius: 11, life: 0.5, gap: 13, splay: 0.13 };

export const broadside: ForkDef = {
  id: 'broadside',
  name: 'Broadside',
  description: 'Cannon off both flanks, and none ahead: circle a crowd to rake it.',
  color: 0xffe6b8,
  stats: { damage: [24, 28, 32], interval: [0.8, 0.72, 0.64], count: [3, 4, 5], pierce: [2, 3, 3] },
  labels: { count: 'Guns a side' },
  recoil: { sx: 0.8, sy: 1.16, dur: 0.28 },
  againstBosses: 2,
  sound: weaponVoice(
    0.2,
    { filter: 'lowpass', hz: 700, toHz: 120, gain: 0.4, seconds: 0.1 },
    { filter: 'lowpass', hz: 1100, toHz: 120, gain: 0.4, delay: 0.13, seconds: 0.16 },
  ),

  range: BALL.range,
  fire(volley) {
    for (const side of SIDES) {
      for (let i = 0; i < volley.count; i++) {
        const port = along(ship, ahead(), fanned(i, volley.count, BALL.gap));
        const ball = launch(
          volley,
          port,
          abeam(side) - side * fanned(i, volley.count, BALL.splay),
          BALL,
        );
        ball.vx += ship.vx / 2;
        ball.vy += ship.vy / 2;
      }
    }
  },
  fly: piercing(380),
};
