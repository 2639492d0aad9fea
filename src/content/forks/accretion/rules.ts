import { along, randRange, randTo, ship, SIM_DT, TAU } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { isEnemyNear } from '../../../game/weapons/aim.ts';
import { isInDust } from '../../../game/weapons/course.ts';
import { moveTo } from '../../../game/weapons/flight.ts';
import { allOf, explode, launch } from '../../../game/weapons/kit.ts';

/** Grains orbit `near` to `far` out, the nearer faster, and take `rise` seconds to get there. */
const GRAIN = {
  speed: 0,
  radius: 13,
  life: 1,
  near: 110,
  far: 210,
  orbitSpeed: 420,
  rise: 0.3,
  inDust: 3,
};

/** The radius of a grain's orbit. */
interface Grain {
  orbit: number;
}

export const accretion: ForkDef<Grain> = {
  id: 'accretion',
  name: 'Accretion Ring',
  description: `Gathers a ring of grains that burst on touch, ×${GRAIN.inDust} as fast in thick dust.`,
  color: 0xf0dcb0,
  stats: {
    damage: [39, 49, 61],
    interval: [0.3, 0.25, 0.2],
    count: [18, 24, 30],
    area: [48, 56, 66],
  },
  labels: { count: 'Held at most' },
  warmUp: 0.05,
  shipPulseStrength: 0.2,
  sound: weaponVoice(0.6, {
    filter: 'bandpass',
    hz: 900,
    toHz: 1300,
    q: 14,
    gain: 0.8,
    attack: 0.15,
    seconds: 0.5,
  }),

  fire(volley) {
    const room = volley.count - allOf(volley.weapon).length;
    for (let i = Math.min(room, isInDust(ship) ? GRAIN.inDust : 1); i > 0; i--)
      launch(volley, ship, randTo(TAU), {
        ...GRAIN,
        own: { orbit: randRange(GRAIN.near, GRAIN.far) },
      });
  },
  fly(grain) {
    const { orbit } = grain.own!;
    grain.life = GRAIN.life;
    grain.angle += (GRAIN.orbitSpeed / orbit) * SIM_DT;
    moveTo(grain, along(ship, grain.angle, orbit * Math.min(1, grain.age / GRAIN.rise)));
    if (ship.stalled || !isEnemyNear(grain, grain.radius)) return true;
    explode(grain);
    return false;
  },
};
