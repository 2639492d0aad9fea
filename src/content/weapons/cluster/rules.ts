import { along, angle, randRange, ship, TAU } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { FusionDef } from '../../../game/catalog/weapon.ts';
import { crowdedEnemy, FUSION_RANGE } from '../../../game/weapons/aim.ts';
import { flyLobbed, flyUntilContact } from '../../../game/weapons/flight.ts';
import { explode, launch, lobAt } from '../../../game/weapons/kit.ts';

const SHELL = { speed: 720, radius: 10, life: 0.8, spread: 135, flight: 0.35 };

/** What a shell has, and a bomblet lacks. */
interface Shell {
  bomblets: number;
}

export const cluster: FusionDef<Shell> = {
  order: 15,
  name: 'Cluster Shell',
  description: 'A shell that bursts into a ring of bomblets.',
  tags: ['kinetic', 'explosive'],
  color: 0xffe08a,
  stats: { damage: [120, 138, 156], interval: 1, count: 9, area: 70 },
  labels: { count: 'Bomblets' },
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
    if (!bullet.own) return flyLobbed(bullet);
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
