import { along, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { crowdedEnemy, whereIn } from '../../../game/weapons/aim.ts';
import { isInDust } from '../../../game/weapons/course.ts';
import { flyLobbed } from '../../../game/weapons/flight.ts';
import { lobAt } from '../../../game/weapons/kit.ts';

const SHELL = { range: 620, flight: 0.55 };
/** A blast leaps `stride` times its radius, in `seconds`, by the least of `turns` that keeps it in dust. */
const CHAIN = { stride: 1.3, seconds: 0.09, turns: [0, 0.6, -0.6, 1.3, -1.3] };

export const firedamp: ForkDef = {
  id: 'firedamp',
  name: 'Firedamp',
  description: 'A shell that lands in thick dust sets off a chain of blasts along it.',
  color: 0x8cd8ff,
  stats: {
    damage: [26, 37, 53],
    interval: [1.7, 1.6, 1.5],
    count: [2, 2, 3],
    pierce: [4, 5, 6],
    area: [66, 70, 74],
  },
  labels: { count: 'Shells', pierce: 'Blasts in dust' },
  sound: weaponVoice(
    0.3,
    { wave: 'sine', hz: 330, toHz: 120, gain: 0.2, seconds: 0.07 },
    { filter: 'highpass', hz: 4000, gain: 0.1, attack: 0.25, delay: 0.1, seconds: 0.45 },
  ),

  range: SHELL.range,
  fire(volley) {
    for (let i = 0; i < volley.count; i++) {
      const target = crowdedEnemy(SHELL.range);
      if (target) lobAt(volley, ship, whereIn(target, SHELL.flight), SHELL.flight);
    }
  },
  fly(bullet) {
    flyLobbed(bullet);
    if (bullet.life > 0 || bullet.pierce-- <= 0 || !isInDust(bullet)) return true;
    const leaps = CHAIN.turns.map((turn) =>
      along(bullet, bullet.angle + turn, CHAIN.stride * bullet.area),
    );
    const next = leaps.find(isInDust);
    if (next) lobAt(bullet, bullet, next, CHAIN.seconds);
    return true;
  },
};
