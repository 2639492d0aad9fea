import { ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { FusionDef } from '../../../game/catalog/weapon.ts';
import { damageArea } from '../../../game/combat/harm-enemy.ts';
import { heatShare } from '../../../game/ship/readings.ts';
import { isLoopBurning } from '../../../game/weapons/course.ts';
import { follow } from '../../../game/weapons/flight.ts';
import { firstOf, hitOf, isPulsing, launch, withdraw } from '../../../game/weapons/kit.ts';
import { hasGrown } from '../../../game/weapons/rack.ts';
import { cutShots } from '../../../game/weapons/reach.ts';

/** The sun closes this share of the way to the ship each step; at full heat it is `swell` larger. */
const SUN = { follow: 0.035, swell: 0.6, pulseSteps: 12, flare: 1.6, core: 0.5 };

export const sun: FusionDef = {
  order: 26,
  name: 'Captive Sun',
  description: 'A small star in tow, which swells with the ship’s heat.',
  tags: ['thermal', 'thermal'],
  growth: [
    'Its core burns up enemy shots.',
    `While your loop burns, it flares to ×${SUN.flare} its size.`,
  ],
  color: 0xffc040,
  stats: { damage: [105, 120, 136], interval: 4, area: [165, 180, 195] },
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
    follow(bullet, ship, SUN.follow);
    const flare = hasGrown(bullet, 3) && isLoopBurning() ? SUN.flare : 1;
    bullet.radius = bullet.area * (1 + SUN.swell * heatShare()) * flare;
    if (hasGrown(bullet, 2)) cutShots(bullet, SUN.core * bullet.radius);
    if (isPulsing(bullet, SUN.pulseSteps / ship.fireRateMult))
      damageArea(bullet, bullet.radius, hitOf(bullet, 0));
    return true;
  },
};
