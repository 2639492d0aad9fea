import { along, angle, randRange, randTo, ship, TAU } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { BaseWeaponDef } from '../../../game/catalog/weapon.ts';
import { crowdedEnemy, nearestEnemy } from '../../../game/weapons/aim.ts';
import { isInDust } from '../../../game/weapons/course.ts';
import { home, piercing } from '../../../game/weapons/flight.ts';
import { launch } from '../../../game/weapons/kit.ts';
import { accretion } from '../../forks/accretion/rules.ts';
import { elmo } from '../../forks/elmo/rules.ts';

/** Motes rise up to `scatter` from the ship. In thick dust there are `inDust` times as many. */
const MOTE = {
  range: 480,
  speed: 260,
  topSpeed: 820,
  radius: 7,
  life: 1.1,
  scatter: 110,
  inDust: 3,
};

const flyMote = piercing(70);

export const sifter: BaseWeaponDef = {
  order: 14,
  name: 'Dust Sifter',
  description: `Turns dust into homing motes: ×${MOTE.inDust} as many while you fly through thick dust.`,
  slot: 'seeking',
  tag: 'energy',
  forks: [accretion, elmo],
  color: 0xd8c8ff,
  stats: {
    damage: [14, 15, 18, 20, 23],
    interval: [0.7, 0.66, 0.6, 0.55, 0.5],
    count: [2, 2, 3, 3, 4],
    pierce: [1, 2, 2, 3, 3],
  },
  labels: { count: 'Motes' },
  warmUp: 0.15,
  recoil: { sx: 1.05, sy: 0.96, dur: 0.25 },
  shipPulseStrength: 0.5,
  sound: weaponVoice(0.2, {
    wave: 'sine',
    hz: 2093,
    semitones: [0, 4, 7, 12],
    step: 0.045,
    gain: 0.05,
    attack: 0.02,
    seconds: 0.14,
  }),

  range: MOTE.range,
  fire(volley) {
    const motes = volley.count * (isInDust(ship) ? MOTE.inDust : 1);
    for (let i = 0; i < motes; i++) {
      const start = along(ship, randTo(TAU), randTo(MOTE.scatter));
      const target = i === 0 ? nearestEnemy(ship, MOTE.range) : crowdedEnemy(MOTE.range);
      if (target)
        launch(volley, start, angle(start, target) + randRange(-1, 1), {
          ...MOTE,
          target: target.eid,
        });
    }
  },
  fly(mote) {
    if (mote.hits.size === 0) home(mote, MOTE.topSpeed);
    return flyMote(mote);
  },
};
