import {
  along,
  angle,
  drift,
  type PlayerBullet,
  randRange,
  ship,
  SIM_DT,
  TAU,
} from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { FusionDef } from '../../../game/catalog/weapon.ts';
import { percent } from '../../../game/catalog/wording.ts';
import { stun } from '../../../game/combat/harm-enemy.ts';
import { crowdedEnemy, FUSION_RANGE } from '../../../game/weapons/aim.ts';
import { flyUntilContact } from '../../../game/weapons/flight.ts';
import { explode, launch, lobAt } from '../../../game/weapons/kit.ts';
import { hasGrown } from '../../../game/weapons/rack.ts';

const SHELL = { speed: 720, radius: 10, life: 0.8, spread: 135, flight: 0.35 };
const BOMBLET = { stun: 0.5, again: 0.5, bounce: 90 };

function flyBomblet(bomblet: PlayerBullet): boolean {
  drift(bomblet, SIM_DT);
  if (bomblet.life > 0) return true;
  const victims = explode(bomblet);
  if (hasGrown(bomblet, 2)) for (const enemy of victims) stun(enemy, BOMBLET.stun);
  if (bomblet.pierce-- > 0)
    lobAt(bomblet, bomblet, along(bomblet, bomblet.angle, BOMBLET.bounce), SHELL.flight).damage *=
      BOMBLET.again;
  return false;
}

/** What a shell has, and a bomblet lacks. */
interface Shell {
  bomblets: number;
}

export const cluster: FusionDef<Shell> = {
  order: 19,
  name: 'Cluster Shell',
  description: 'A shell that bursts into a ring of bomblets.',
  tags: ['kinetic', 'explosive'],
  growth: [
    `The bomblets stun for ${BOMBLET.stun} s.`,
    `Each bomblet bounces on, and bursts again for ${percent(BOMBLET.again)}.`,
  ],
  color: 0xffe08a,
  stats: {
    damage: [90, 115, 130],
    interval: 1.15,
    count: 9,
    pierce: [0, 0, 1],
    area: [62, 68, 68],
  },
  labels: { count: 'Bomblets', pierce: 'Bounces' },
  warmUp: 0.3,
  recoil: { sx: 1.2, sy: 0.76, dur: 0.3 },
  shipPulseStrength: 1,
  sound: weaponVoice(
    0.2,
    { wave: 'square', hz: 120, toHz: 60, gain: 0.11, seconds: 0.16 },
    { wave: 'sine', hz: 2100, toHz: 1400, gain: 0.04, delay: 0.08, seconds: 0.3 },
  ),

  range: FUSION_RANGE,
  fire(volley) {
    const target = crowdedEnemy(FUSION_RANGE);
    if (target)
      launch(volley, ship, angle(ship, target), { ...SHELL, own: { bomblets: volley.count } });
  },
  fly(bullet) {
    if (!bullet.own) return flyBomblet(bullet);
    if (flyUntilContact(bullet)) return true;
    explode(bullet);
    const { bomblets } = bullet.own;
    for (let i = 0; i < bomblets; i++) {
      const landing = along(bullet, (TAU * i) / bomblets, SHELL.spread * randRange(0.7, 1.2));
      lobAt(bullet, bullet, landing, SHELL.flight * randRange(1, 1.5));
    }
    return false;
  },
};
