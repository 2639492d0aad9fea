import { angle, ship, SIM_DT, turnToward } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { BaseWeaponDef } from '../../../game/catalog/weapon.ts';
import { damageLine } from '../../../game/combat/harm-enemy.ts';
import { findEnemy } from '../../../game/horde/index.ts';
import { toughestEnemy } from '../../../game/weapons/aim.ts';
import { moveTo } from '../../../game/weapons/flight.ts';
import { hitOf, isPulsing, launch, untilRock } from '../../../game/weapons/kit.ts';
import { joust } from '../../forks/joust/rules.ts';
import { lens } from '../../forks/lens/rules.ts';

/** By the end of its `life` the beam's damage has grown by the factor 1 + `heating`. */
const BEAM = { speed: 0, radius: 13, life: 1.3, pulseSteps: 6, turnSpeed: 2.2, heating: 1.2 };

export const beam: BaseWeaponDef = {
  order: 6,
  name: 'Sun Lance',
  description: 'A held beam that burns toward the toughest enemy, ever hotter.',
  slot: 'seeking',
  tag: 'thermal',
  forks: [lens, joust],
  color: 0xffd24a,
  stats: {
    damage: [2.7, 4.8, 7.5, 12, 19],
    interval: [2.3, 2.2, 2, 1.8, 1.6],
    area: [360, 390, 420, 460, 520],
  },
  labels: { damage: 'Damage a tick', area: 'Reach' },
  warmUp: 0.35,
  recoil: { sx: 0.95, sy: 0.95, dur: 0.6 },
  shipPulseStrength: 0.7,
  sound: weaponVoice(
    0.3,
    { wave: 'sawtooth', hz: 110, toHz: 165, gain: 0.06, attack: 0.2, seconds: 1.2 },
    { wave: 'sine', hz: 660, toHz: 990, gain: 0.05, attack: 0.3, seconds: 1.2 },
  ),

  range: (volley) => volley.area,
  fire(volley) {
    const target = toughestEnemy(volley.area);
    if (target) launch(volley, ship, angle(ship, target), { ...BEAM, target: target.eid });
  },
  fly(bullet) {
    const target = findEnemy(bullet.target) ?? toughestEnemy(bullet.area);
    bullet.target = target?.eid ?? 0;
    moveTo(bullet, ship);
    if (target)
      bullet.angle = turnToward(bullet.angle, angle(ship, target), BEAM.turnSpeed * SIM_DT);
    if (isPulsing(bullet, BEAM.pulseSteps)) {
      const heat = 1 + (BEAM.heating * bullet.age) / BEAM.life;
      damageLine(
        ship,
        untilRock(ship, bullet.angle, bullet.area),
        bullet.radius,
        hitOf(bullet, 15, heat),
      );
    }
    return !ship.stalled;
  },
};
