import { randRange, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { BaseWeaponDef } from '../../../game/catalog/weapon.ts';
import { ahead } from '../../../game/weapons/aim.ts';
import { piercing } from '../../../game/weapons/flight.ts';
import { fanned, launch } from '../../../game/weapons/kit.ts';
import { broadside } from '../../forks/broadside/rules.ts';
import { kickback } from '../../forks/kickback/rules.ts';

const PELLET = { range: 380, arc: 1, speed: 1050, radius: 7, life: 0.36, knockBack: 330 };

export const scatter: BaseWeaponDef = {
  order: 2,
  name: 'Scattergun',
  description: 'A fan of flechettes off the bow that clears a path.',
  slot: 'forward',
  tag: 'kinetic',
  forks: [broadside, kickback],
  color: 0xffd9a0,
  stats: {
    damage: [22, 28, 35, 50, 68],
    interval: [0.85, 0.8, 0.7, 0.62, 0.55],
    count: [6, 8, 9, 11, 14],
    pierce: [2, 2, 2, 3, 3],
  },
  warmUp: 0.15,
  recoil: { sx: 1.16, sy: 0.8, dur: 0.24 },
  shipPulseStrength: 0.9,
  sound: weaponVoice(
    0.1,
    { filter: 'lowpass', hz: 3200, toHz: 300, gain: 0.3, seconds: 0.17 },
    { wave: 'sine', hz: 150, toHz: 55, gain: 0.16, seconds: 0.12 },
  ),

  range: PELLET.range,
  fire(volley) {
    for (let i = 0; i < volley.count; i++) {
      const heading = ahead() + fanned(i, volley.count, PELLET.arc / volley.count);
      const pellet = launch(volley, ship, heading, {
        ...PELLET,
        speed: PELLET.speed * randRange(0.85, 1.15),
      });
      pellet.vx += ship.vx;
      pellet.vy += ship.vy;
    }
  },
  fly: piercing(PELLET.knockBack),
};
