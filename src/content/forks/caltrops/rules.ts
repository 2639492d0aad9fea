import {
  drift,
  type Enemy,
  type PlayerBullet,
  randRange,
  ship,
  SIM_DT,
} from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { stun } from '../../../game/combat/harm-enemy.ts';
import { ahead } from '../../../game/weapons/aim.ts';
import { strike, sweep } from '../../../game/weapons/flight.ts';
import { fanned, launch } from '../../../game/weapons/kit.ts';

const SPIKE = { speed: 520, radius: 16, life: 6, arc: 1.4, slide: 0.92, pin: 1.5 };

function pin(enemy: Enemy, spike: PlayerBullet): boolean {
  strike(spike, enemy, 0);
  stun(enemy, SPIKE.pin);
  return false;
}

export const caltrops: ForkDef = {
  id: 'caltrops',
  name: 'Caltrops',
  description: `Strews spikes astern. Each hits one enemy hard, and pins it for ${SPIKE.pin} s.`,
  color: 0x9fffe8,
  stats: { damage: [66, 81, 99], interval: [1, 0.9, 0.8], count: [6, 7, 9] },
  labels: { count: 'Spikes' },
  againstBosses: 2,
  sound: weaponVoice(0.2, {
    wave: 'triangle',
    hz: 3300,
    semitones: [0, 4, -2, 6, 1],
    step: 0.055,
    gain: 0.16,
    seconds: 0.03,
  }),

  fire(volley) {
    for (let i = 0; i < volley.count; i++) {
      const heading = ahead() + Math.PI + fanned(i, volley.count, (2 * SPIKE.arc) / volley.count);
      launch(volley, ship, heading, { ...SPIKE, speed: SPIKE.speed * randRange(0.3, 1.2) });
    }
  },
  fly(spike) {
    spike.vx *= SPIKE.slide;
    spike.vy *= SPIKE.slide;
    drift(spike, SIM_DT);
    return sweep(spike, pin, false);
  },
};
