import { along, angle, type PlayerBullet, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { ahead, crowdedEnemy, isEnemyNear, SIDES } from '../../../game/weapons/aim.ts';
import { aimAt, flyMissile, follow } from '../../../game/weapons/flight.ts';
import { allOf, launch } from '../../../game/weapons/kit.ts';

const HORNET = { range: 560, speed: 0, topSpeed: 980, radius: 7, life: 1.6, inRush: 2 };
/** They wait in a V, which trails `sweep` radians from the course, and close `follow` of the gap a step. */
const FORMATION = { first: 44, spacing: 17, sweep: 2.2, follow: 0.25 };

/** A hornet's place in the formation, which it gives up as it leaves. */
export interface Hornet {
  berth?: number;
}

function loose(hornet: PlayerBullet): void {
  hornet.own = {};
  hornet.target = crowdedEnemy(HORNET.range)?.eid ?? 0;
  aimAt(hornet, angle(ship, hornet), 300);
}

export const hornets: ForkDef<Hornet> = {
  id: 'hornets',
  name: 'Hornet Nest',
  description: `Missiles queue beside you and leave one by one. Boost to loose them all, for ×${HORNET.inRush}.`,
  color: 0xffdc50,
  stats: {
    damage: [16, 24, 36],
    interval: [0.45, 0.38, 0.3],
    count: [6, 8, 10],
    area: [50, 54, 60],
  },
  labels: { count: 'Held at most' },
  warmUp: 0.05,
  shipPulseStrength: 0.3,
  sound: weaponVoice(0.3, {
    wave: 'sawtooth',
    hz: 233,
    semitones: [0, 0.4],
    step: 0,
    gain: 0.09,
    attack: 0.05,
    seconds: 0.16,
  }),

  fire(volley) {
    const berthOf = ({ own }: PlayerBullet): number | undefined => (own as Hornet).berth;
    const waiting = allOf(volley.weapon).filter((each) => berthOf(each) !== undefined);
    if (waiting.length >= volley.count) {
      if (!isEnemyNear(ship, HORNET.range)) return;
      loose(waiting[0]!);
    }
    let berth = 0;
    while (waiting.map(berthOf).includes(berth)) berth++;
    launch(volley, ship, ahead(), { ...HORNET, own: { berth } });
  },
  fly(hornet) {
    const { berth } = hornet.own!;
    if (berth === undefined) return flyMissile(hornet, HORNET.topSpeed);
    const bearing = ahead() + SIDES[berth % 2]! * FORMATION.sweep;
    const place = along(ship, bearing, FORMATION.first + FORMATION.spacing * Math.floor(berth / 2));
    follow(hornet, place, FORMATION.follow);
    hornet.life = HORNET.life;
    if (ship.boosting && isEnemyNear(ship, HORNET.range)) {
      hornet.damage *= HORNET.inRush;
      loose(hornet);
    }
    return true;
  },
};
