import { along, angle, dist, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { damageArea, stun } from '../../../game/combat/harm-enemy.ts';
import { ahead } from '../../../game/weapons/aim.ts';
import { hitOf, show } from '../../../game/weapons/kit.ts';
import { shove } from '../../../game/weapons/reach.ts';

/** The eddy opens this far ahead. It gives an enemy `pull` times its distance as speed. */
const EDDY = { ahead: 200, range: 420, pull: 4, stun: 0.9 };

export const riptide: ForkDef = {
  id: 'riptide',
  name: 'Riptide',
  description: `Drags enemies into a knot ahead of you and stuns them for ${EDDY.stun} s, ready to ram.`,
  color: 0x60a8ff,
  stats: { damage: [56, 71, 89], interval: [2, 1.9, 1.8], area: [210, 235, 265] },
  labels: { area: 'Reach' },
  recoil: { sx: 0.84, sy: 0.9, dur: 0.4 },
  sound: weaponVoice(0.3, {
    filter: 'bandpass',
    hz: 2400,
    toHz: 160,
    q: 3,
    gain: 0.5,
    attack: 0.25,
    seconds: 0.5,
  }),

  range: EDDY.range,
  fire(volley) {
    const eye = along(ship, ahead(), EDDY.ahead);
    for (const enemy of damageArea(eye, volley.area, hitOf(volley, 0))) {
      enemy.vx = enemy.vy = 0;
      shove(enemy, angle(enemy, eye), EDDY.pull * dist(enemy, eye));
      stun(enemy, EDDY.stun);
    }
    show('shockWave', volley, eye, volley.area);
  },
};
