import {
  along,
  angle,
  approach,
  drift,
  type Enemy,
  type PlayerBullet,
  ship,
  SIM_DT,
} from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { crowdedEnemy } from '../../../game/weapons/aim.ts';
import { cutThrough, sustain } from '../../../game/weapons/escort.ts';
import { moveTo, strikeWith, sweep } from '../../../game/weapons/flight.ts';
import { cracking, hitOf, launch } from '../../../game/weapons/kit.ts';

const WHIRL = { radius: 28, spin: 6, pulseSteps: 20, knockBack: 380 };
/** After a throw, the hammer takes `windUp` seconds of whirling to be ready for another. */
const THROW = { range: 600, speed: 1100, radius: 44, life: 0.6, damage: 3, windUp: 1.5 };

/** What the hammer on the chain has, and one in the air lacks. */
export interface Whirl {
  wound: number;
}

function bowl(enemy: Enemy, thrown: PlayerBullet): boolean {
  strikeWith(thrown, enemy, cracking(hitOf(thrown, 2 * WHIRL.knockBack, THROW.damage)));
  return true;
}

export const hammer: ForkDef<Whirl> = {
  id: 'hammer',
  name: 'Hammer Throw',
  description: `Whirls by itself. Boost to hurl it through the crowd, for ×${THROW.damage}, cracking armour.`,
  color: 0xffd8a0,
  stats: { damage: [16, 26, 42], interval: 2.5, area: [110, 120, 132] },
  labels: { interval: null, area: 'Chain length' },
  sound: weaponVoice(
    0.5,
    ...[0, 0.3, 0.52].map(
      (delay) =>
        ({ filter: 'lowpass', hz: 420, gain: 0.4, attack: 0.08, delay, seconds: 0.16 }) as const,
    ),
  ),

  fire: (volley) => sustain(volley, WHIRL.radius, { wound: 0 }),
  fly(head) {
    const { own } = head;
    if (!own) {
      drift(head, SIM_DT);
      return sweep(head, bowl, false);
    }
    own.wound = approach(own.wound, 1, SIM_DT / THROW.windUp);
    head.angle += WHIRL.spin * ship.fireRateMult * SIM_DT;
    moveTo(head, along(ship, head.angle, head.area * own.wound));
    const target = own.wound === 1 && ship.boosting ? crowdedEnemy(THROW.range) : undefined;
    cutThrough(head, WHIRL.pulseSteps, hitOf(head, WHIRL.knockBack, own.wound));
    if (!target) return true;
    launch(head, head, angle(head, target), THROW);
    own.wound = 0;
    return true;
  },
};
