import { CFG, lerp, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { FusionDef } from '../../../game/catalog/weapon.ts';
import { damageArea } from '../../../game/combat/harm-enemy.ts';
import { moveTo } from '../../../game/weapons/flight.ts';
import { firstOf, hitOf, isPulsing, launch, withdraw } from '../../../game/weapons/kit.ts';

/** The sun closes this share of the way to the ship each step; at full heat it is `swell` larger. */
const SUN = { follow: 0.035, swell: 0.6, pulseSteps: 12 };

export const sun: FusionDef = {
  order: 22,
  name: 'Captive Sun',
  description: 'A small star in tow, which swells with the ship’s heat.',
  tags: ['thermal', 'thermal'],
  color: 0xffc040,
  stats: { damage: [105, 120, 136], interval: 4, area: 150 },
  labels: { damage: 'Damage a tick', interval: null, area: 'Sun radius' },
  warmUp: 0.3,
  recoil: { sx: 1.12, sy: 1.04, dur: 0.9 },
  shipPulseStrength: 0.5,
  sound: weaponVoice(1, {
    wave: 'sawtooth',
    hz: 55,
    semitones: [0, 7],
    step: 0,
    gain: 0.05,
    attack: 0.7,
    seconds: 2,
  }),

  fire(volley) {
    const old = firstOf(volley.weapon);
    withdraw(volley.weapon);
    launch(volley, old ?? ship, 0, { speed: 0, radius: volley.area, life: 2 * volley.interval });
  },
  fly(bullet) {
    moveTo(bullet, {
      x: lerp(bullet.x, ship.x, SUN.follow),
      y: lerp(bullet.y, ship.y, SUN.follow),
    });
    bullet.radius = bullet.area * (1 + (SUN.swell * ship.heat) / CFG.heat.max);
    if (isPulsing(bullet, SUN.pulseSteps / ship.fireRateMult))
      damageArea(bullet, bullet.radius, hitOf(bullet, 0));
    return true;
  },
};
