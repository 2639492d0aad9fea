import { angle, dist, drift, ship, SIM_DT } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { FusionDef } from '../../../game/catalog/weapon.ts';
import { crowdedEnemy, FUSION_RANGE } from '../../../game/weapons/aim.ts';
import { aimAt, strike, sweep } from '../../../game/weapons/flight.ts';
import { fanned, launch } from '../../../game/weapons/kit.ts';
import { hasGrown } from '../../../game/weapons/rack.ts';
import { cutShots } from '../../../game/weapons/reach.ts';

/** A scythe slows for `outward` seconds, and then comes home, cutting the same enemies again. */
const SCYTHE = { speed: 1150, life: 3, outward: 0.75, fan: 0.7 };

/** What a blade has until it has been thrown again. */
interface Fresh {
  canRethrow: true;
}

export const scythe: FusionDef<Fresh> = {
  order: 17,
  name: 'Reaper',
  description: 'Great blades that sweep out through the crowd, and back.',
  tags: ['kinetic', 'kinetic'],
  growth: [
    'The blades cut down enemy shots.',
    'Catch a blade while boosting, and it flies out once more.',
  ],
  color: 0xd8f0ff,
  stats: { damage: [62, 76, 92], interval: 1.45, count: 3, area: 44 },
  labels: { count: 'Blades', area: 'Blade radius' },
  warmUp: 0.3,
  recoil: { sx: 1.25, sy: 0.85, dur: 0.3 },
  shipPulseStrength: 1,
  sound: weaponVoice(0.2, {
    filter: 'bandpass',
    hz: 3000,
    toHz: 500,
    q: 6,
    gain: 0.4,
    attack: 0.05,
    seconds: 0.45,
  }),

  range: FUSION_RANGE,
  fire(volley) {
    const target = crowdedEnemy(FUSION_RANGE);
    for (let i = 0; target && i < volley.count; i++) {
      launch(volley, ship, angle(ship, target) + fanned(i, volley.count, SCYTHE.fan), {
        ...SCYTHE,
        radius: volley.area,
        own: hasGrown(volley, 3) ? { canRethrow: true } : undefined,
      });
    }
  },
  fly(bullet) {
    const pastTurn = bullet.age - SCYTHE.outward;
    if (pastTurn >= 0 && pastTurn < SIM_DT) bullet.hits.clear();
    aimAt(
      bullet,
      pastTurn < 0 ? bullet.angle : angle(bullet, ship),
      (SCYTHE.speed * Math.abs(pastTurn)) / SCYTHE.outward,
    );
    drift(bullet, SIM_DT);
    sweep(bullet, (enemy) => (strike(bullet, enemy, 200), true), false);
    if (hasGrown(bullet, 2)) cutShots(bullet, bullet.radius);
    if (pastTurn < 0 || dist(bullet, ship) > bullet.radius) return true;
    if (bullet.own && ship.boosting)
      launch(bullet, ship, bullet.angle, { ...SCYTHE, radius: bullet.radius });
    return false;
  },
};
