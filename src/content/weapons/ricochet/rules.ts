import {
  angle,
  drift,
  type Enemy,
  type PlayerBullet,
  ship,
  SIM_DT,
} from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { FusionDef } from '../../../game/catalog/weapon.ts';
import { crowdedEnemy, FUSION_RANGE, nearestEnemy } from '../../../game/weapons/aim.ts';
import { aimAt, strike, sweep } from '../../../game/weapons/flight.ts';
import { explode, launch } from '../../../game/weapons/kit.ts';
import { hasGrown } from '../../../game/weapons/rack.ts';

/** A disc finds its next enemy within `reach`, and hits it `gain` times as hard, up to `gains` times. */
const DISC = { speed: 900, radius: 10, life: 2.5, reach: 280, gain: 1.08, gains: 9, freeKills: 5 };

function glance(enemy: Enemy, disc: PlayerBullet): boolean {
  strike(disc, enemy, 120);
  if (enemy.hp <= 0 && disc.hits.size <= DISC.freeKills && hasGrown(disc, 3)) disc.pierce++;
  return false;
}

export const ricochet: FusionDef = {
  order: 18,
  name: 'Ricochet',
  description: 'Charged discs that glance from enemy to enemy, harder each time.',
  tags: ['kinetic', 'energy'],
  growth: [
    'A disc bursts where it ends.',
    `A kill among a disc’s first ${DISC.freeKills} hits does not use up a bounce.`,
  ],
  color: 0x7dffea,
  stats: { damage: [36, 40, 44], interval: 0.47, count: 2, pierce: 9, area: [0, 45, 50] },
  labels: { count: 'Discs', pierce: 'Bounces' },
  warmUp: 0.1,
  recoil: { sx: 0.9, sy: 0.94, dur: 0.18 },
  shipPulseStrength: 0.7,
  sound: weaponVoice(0.15, {
    wave: 'triangle',
    hz: 1175,
    semitones: [0, 5, 10],
    step: 0.05,
    gain: 0.16,
    seconds: 0.06,
  }),

  range: FUSION_RANGE,
  fire(volley) {
    for (let i = 0; i < volley.count; i++) {
      const target = i === 0 ? nearestEnemy(ship, FUSION_RANGE) : crowdedEnemy(FUSION_RANGE);
      if (target) launch(volley, ship, angle(ship, target), DISC);
    }
  },
  fly(bullet) {
    const hitsBefore = bullet.hits.size;
    drift(bullet, SIM_DT);
    if (sweep(bullet, glance)) return true;
    const next = nearestEnemy(bullet, DISC.reach, bullet.hits);
    if (bullet.hits.size === hitsBefore || !next || bullet.pierce-- <= 0) {
      if (bullet.area > 0) explode(bullet);
      return false;
    }
    if (bullet.hits.size <= DISC.gains) bullet.damage *= DISC.gain;
    aimAt(bullet, angle(bullet, next));
    return true;
  },
};
