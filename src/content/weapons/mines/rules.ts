import { angle, drift, randRange, ship, SIM_DT } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { BaseWeaponDef } from '../../../game/catalog/weapon.ts';
import { ahead, isEnemyNear, nearestEnemy } from '../../../game/weapons/aim.ts';
import { aimAt } from '../../../game/weapons/flight.ts';
import { explode, launch } from '../../../game/weapons/kit.ts';
import { caltrops } from '../../forks/caltrops/rules.ts';
import { charges } from '../../forks/charges/rules.ts';

/** An armed mine creeps toward an enemy within `lure`, at `creep` units a second. */
const MINE = { speed: 110, radius: 34, life: 12, arming: 0.35, slide: 0.93, lure: 130, creep: 150 };

export const mines: BaseWeaponDef = {
  order: 10,
  name: 'Mine Layer',
  description: 'Mines dropped astern, which wait for pursuers and creep to meet them.',
  slot: 'special',
  tag: 'explosive',
  forks: [charges, caltrops],
  color: 0x5cf0c8,
  stats: {
    damage: [28, 40, 54, 72, 98],
    interval: [1.3, 1.15, 1, 0.85, 0.7],
    area: [84, 90, 98, 106, 116],
  },
  warmUp: 0.12,
  recoil: { sx: 0.94, sy: 1.12, dur: 0.2 },
  shipPulseStrength: 0.6,
  sound: weaponVoice(0.15, {
    wave: 'sine',
    hz: 1320,
    semitones: [0, -12],
    step: 0.06,
    gain: 0.14,
    seconds: 0.05,
  }),

  fire: (volley) => void launch(volley, ship, ahead() + Math.PI + randRange(-0.5, 0.5), MINE),
  fly(bullet) {
    bullet.vx *= MINE.slide;
    bullet.vy *= MINE.slide;
    drift(bullet, SIM_DT);
    if (bullet.age < MINE.arming) return true;
    const prey = nearestEnemy(bullet, MINE.lure);
    if (prey) aimAt(bullet, angle(bullet, prey), MINE.creep);
    if (!prey || !isEnemyNear(bullet, bullet.radius)) return true;
    explode(bullet);
    return false;
  },
};
