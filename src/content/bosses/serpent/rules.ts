import { along, angle, circleOverlap, randInt, ship, TAU } from '../../../engine/index.ts';
import { defineBoss } from '../../../game/bosses/behaviour.ts';
import { isExposed } from '../../../game/bosses/guard.ts';
import { charge, inReach, repeat } from '../../../game/bosses/kit.ts';
import type { Boss, BossDef } from '../../../game/catalog/enemy.ts';
import type { Goal } from '../../../game/catalog/mission.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { isRamming } from '../../../game/combat/contact.ts';
import { damageShip } from '../../../game/combat/harm-ship.ts';
import { aheadOfShip } from '../../../game/enemies/kit.ts';
import { face, fly } from '../../../game/horde/index.ts';
import { threaten } from '../../../game/threats/forecasts.ts';
import { fireShot, layMine } from '../../../game/threats/shots.ts';
import { type Body, BODY, type Coil, slither } from './body.ts';

/** So many coils in a row are soft, and none of the `neck`. */
const SOFT = { count: 5, neck: 5 };
/** It winds round the ship at this distance, steering for a point this many radians further on. */
const ORBIT = { radius: 400, ahead: 0.75, turn: 0.05 };
/** The body is harmless for this many seconds, while it pays out. */
const UNCOILING = 1;

/** `soft` is the place in the body of the first soft coil, and `volleys` counts those of one attack. */
export type Serpent = Boss<Body & { soft: number; volleys: number }>;

/** Whether the coil at a place in the body is one of the soft ones. */
export function isSoft({ own }: Readonly<Serpent>, place: number): boolean {
  return place >= own.soft && place < own.soft + SOFT.count;
}

const isTouching = (coil: Coil): boolean => circleOverlap(coil, coil.radius, ship, ship.radius);

/** Returns whether the ship has rammed a soft coil. Any that is hard hurts it. */
function meetShip(boss: Serpent): boolean {
  const { coils, age } = boss.own;
  if (age < UNCOILING) return false;
  if (coils.some((coil, i) => isSoft(boss, i) && isTouching(coil))) return isRamming();
  const struck = coils.find(isTouching);
  if (struck) damageShip(serpent.damage, struck, boss.kind);
  return false;
}

function softSpot(boss: Serpent): Goal {
  const { x, y, vx, vy, radius } = boss.own.coils[boss.own.soft + 1] ?? boss;
  return { x, y, vx, vy, radius, task: 'attack', by: 'ram' };
}

/** A long body that fences the ship in, and goes slack when its soft coils are rammed. */
export const serpent: BossDef = defineBoss({
  order: 6,
  name: 'Serpent',
  title: 'The wall that hunts',
  color: 0xf2e35a,
  radius: 52,
  mass: 300,
  hp: 3600,
  speed: 190,
  damage: 30,
  xp: 260,
  phases: [
    { below: 1, attacks: ['lunge', 'spines'], rest: 1.8 },
    { below: 0.7, attacks: ['shed', 'lunge', 'spines'], rest: 1.3 },
    { below: 0.35, attacks: ['rattle', 'lunge', 'shed', 'lunge', 'spines'], rest: 0.8 },
  ],
  sound: enemyVoice(
    0.5,
    { filter: 'highpass', hz: 5200, toHz: 2600, gain: 0.22, attack: 0.2, seconds: 0.9 },
    {
      wave: 'square',
      hz: 98,
      semitones: [0, 1, 0, 1, 0, 1],
      step: 0.06,
      gain: 0.07,
      seconds: 0.04,
    },
  ),
  makeState: () => ({ coils: [] as Coil[], path: [] as Body['path'], soft: 0, volleys: 0 }),
  prowl(boss, { speed }) {
    face(
      boss,
      inReach(along(ship, angle(ship, boss) + ORBIT.ahead, ORBIT.radius), 110),
      ORBIT.turn,
    );
    fly(boss, speed);
  },
  radiate: (boss) => slither(boss.own, boss),
  keepOut: (boss) => (isExposed(boss) ? [] : boss.own.coils.filter((_, i) => !isSoft(boss, i))),
  weakness: {
    order: 'Ram through its lit coils',
    leak: 0.2,
    goal: softSpot,
    prepare: ({ own }) => void (own.soft = randInt(SOFT.neck, BODY.coils - SOFT.count - 3)),
    step: meetShip,
  },
  attacks: {
    lunge: charge(1, 0.8, 880, 1.1),
    spines: {
      windUp: 0.8,
      duration: 1,
      isMoving: true,
      begin: ({ own }) => void (own.volleys = 0),
      strike(boss) {
        // A ripple from the neck to the tail, of a shot to each side from every other coil.
        const { own } = boss;
        const place = 2 * own.volleys;
        if (place + 1 >= BODY.coils || 1 - boss.actionTimer / this.duration < place / BODY.coils)
          return;
        const coil = own.coils[place + 1]!;
        const course = angle(coil, own.coils[place]!);
        for (const side of [-1, 1]) fireShot(boss, course + (side * TAU) / 4, 210, coil);
        own.volleys++;
      },
    },
    shed: {
      windUp: 1.2,
      duration: 0.4,
      isMoving: true,
      begin(boss) {
        repeat(BODY.coils / 2, (i) => {
          const { x, y } = boss.own.coils[2 * i] ?? boss;
          threaten(boss, { x, y, radius: 105 }, this.windUp + 0.05 * i);
        });
      },
    },
    rattle: {
      windUp: 1.1,
      duration: 0.4,
      isMoving: true,
      begin(boss) {
        threaten(boss, { ...aheadOfShip(this.windUp), radius: 130 }, this.windUp);
        repeat(6, (i) => layMine(boss, angle(boss, ship) + 0.4 * (i - 2.5), 800));
      },
    },
  },
});
