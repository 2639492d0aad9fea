import { ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { BaseWeaponDef } from '../../../game/catalog/weapon.ts';
import { roughlyAhead } from '../../../game/weapons/aim.ts';
import { pace } from '../../../game/weapons/course.ts';
import { flyShell } from '../../../game/weapons/flight.ts';
import { launch } from '../../../game/weapons/kit.ts';
import { skipper } from '../../forks/skipper/rules.ts';
import { spar } from '../../forks/spar/rules.ts';

/** At cruising speed it leaves at `speed`. */
const TORPEDO = {
  range: 560,
  speed: 620,
  radius: 26,
  life: 0.7,
  veer: 0.6,
  leastPace: 0.6,
  mostPace: 2.5,
};

export const torpedo: BaseWeaponDef = {
  order: 13,
  name: 'Sling Torpedo',
  description: `Thrown ahead by your own speed. Faster, it goes further and hits up to ×${TORPEDO.mostPace}.`,
  slot: 'forward',
  tag: 'explosive',
  forks: [skipper, spar],
  color: 0x7fe0d0,
  stats: {
    damage: [32, 43, 58, 74, 95],
    interval: [1.3, 1.2, 1.1, 1, 0.9],
    area: [105, 115, 128, 142, 160],
  },
  againstBosses: 2,
  warmUp: 0.25,
  recoil: { sx: 0.88, sy: 1.2, dur: 0.3 },
  shipPulseStrength: 0.9,
  sound: weaponVoice(
    0.2,
    { filter: 'lowpass', hz: 500, gain: 0.4, seconds: 0.08 },
    { wave: 'sine', hz: 1245, gain: 0.09, delay: 0.1, seconds: 0.6 },
  ),

  range: TORPEDO.range,
  fire(volley) {
    const thrown = pace(TORPEDO.leastPace, TORPEDO.mostPace);
    launch(volley, ship, roughlyAhead(TORPEDO.range, TORPEDO.veer), {
      ...TORPEDO,
      speed: TORPEDO.speed * thrown,
    }).damage *= thrown;
  },
  fly: flyShell,
};
