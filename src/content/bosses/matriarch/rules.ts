import {
  along,
  angle,
  countDown,
  dist2,
  type Enemy,
  randTo,
  ship,
  SIM_DT,
  TAU,
} from '../../../engine/index.ts';
import { defineBoss } from '../../../game/bosses/behaviour.ts';
import { circling, inReach, leadFrom, repeat } from '../../../game/bosses/kit.ts';
import type { Boss, BossDef } from '../../../game/catalog/enemy.ts';
import type { Goal } from '../../../game/catalog/mission.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { defer } from '../../../game/director/deferred.ts';
import { aheadOfShip, announce } from '../../../game/enemies/kit.ts';
import { findEnemy, spawnEnemy } from '../../../game/horde/index.ts';
import { keepWhere } from '../../../game/lists.ts';
import { goalAt } from '../../../game/missions/kit.ts';
import { lob } from '../../../game/threats/forecasts.ts';
import { INCUBATION } from '../../enemies/egg/rules.ts';

/** She lays `size` eggs this far round her, `delay` seconds after her guard goes up. */
const CLUTCH = { size: 3, distance: 340, delay: 1.5 };

/** `eggs` are the ids of those that are whole, and she lays anew when `layTimer` ends. */
export type Matriarch = Boss<{ eggs: number[]; layTimer: number }>;

function lay(boss: Matriarch): void {
  const first = randTo(TAU);
  boss.own.eggs = Array.from({ length: CLUTCH.size }, (_, i) => {
    const { x, y } = inReach(along(boss, first + (TAU * i) / CLUTCH.size, CLUTCH.distance), 160);
    const egg = spawnEnemy('egg', x, y);
    announce(egg);
    return egg.eid;
  });
  // She gives up on a clutch just before it hatches, so that a hatched egg never counts as smashed.
  boss.own.layTimer = INCUBATION - 2 * SIM_DT;
}

function tend(boss: Matriarch): boolean {
  const { own } = boss;
  const hadEggs = own.eggs.length > 0;
  keepWhere(own.eggs, (eid) => findEnemy(eid) !== undefined);
  if (hadEggs && own.eggs.length === 0) return true;
  own.layTimer = countDown(own.layTimer, SIM_DT);
  if (own.layTimer === 0) lay(boss);
  return false;
}

function nearestEgg(boss: Matriarch): Goal {
  let nearest: Enemy | undefined;
  for (const eid of boss.own.eggs) {
    const egg = findEnemy(eid);
    if (egg && (!nearest || dist2(egg, ship) < dist2(nearest, ship))) nearest = egg;
  }
  if (!nearest) return goalAt(boss, boss.radius, 'attack');
  return { ...goalAt(nearest, nearest.radius, 'attack'), by: 'ram' };
}

/** A queen who is guarded until a whole clutch of her eggs is smashed before it hatches. */
export const matriarch: BossDef = defineBoss({
  order: 1,
  name: 'Matriarch',
  title: 'Mother of the swarm',
  color: 0xb6ff5a,
  radius: 95,
  mass: 400,
  hp: 4200,
  speed: 85,
  damage: 30,
  xp: 260,
  phases: [
    { below: 1, attacks: ['hatch', 'spit', 'spit'], rest: 1 },
    { below: 0.7, attacks: ['acidRain', 'spit', 'hatch'], rest: 0.7 },
    { below: 0.35, attacks: ['eggRing', 'spit', 'acidRain', 'hatch'], rest: 0.4 },
  ],
  sound: enemyVoice(
    0.5,
    {
      wave: 'sawtooth',
      hz: 620,
      semitones: [0, 1, -1, 2, -2, 1],
      step: 0.05,
      gain: 0.08,
      seconds: 0.12,
    },
    { wave: 'sine', hz: 82, gain: 0.25, seconds: 0.6 },
  ),
  makeState: () => ({ eggs: [] as number[], layTimer: 0 }),
  prowl: circling(360),
  weakness: {
    order: 'Ram or burn all her eggs',
    leak: 0.25,
    goal: nearestEgg,
    prepare: ({ own }) => void (own.layTimer = CLUTCH.delay),
    step: tend,
    progress: ({ own: { eggs } }) => (eggs.length > 0 ? 1 - eggs.length / CLUTCH.size : 0),
  },
  attacks: {
    spit: {
      windUp: 0.4,
      duration: 0.5,
      isMoving: true,
      begin(boss) {
        lob(boss, { ...aheadOfShip(1.1), radius: 95 }, 1.1);
        repeat(3, (i) => defer(this.windUp + 0.15 * i, 'shot', boss, leadFrom(boss, 0.6 * i), 330));
      },
    },
    hatch: {
      windUp: 0.7,
      duration: 1.2,
      begin(boss) {
        repeat(3, (i) => defer(this.windUp + 0.4 * i, 'hatch', boss, 0, 12));
        repeat(5, (i) => defer(this.windUp, 'shot', boss, angle(boss, ship) + (i - 2) * 0.22, 240));
      },
    },
    acidRain: {
      windUp: 0.4,
      duration: 1.4,
      begin(boss) {
        repeat(7, (i) =>
          lob(
            boss,
            { ...along(aheadOfShip(0.6 + 0.2 * i), randTo(TAU), randTo(170)), radius: 76 },
            1.2 + 0.18 * i,
          ),
        );
      },
    },
    eggRing: {
      windUp: 0.4,
      duration: 1.6,
      begin(boss) {
        // A ring with one way out, and then its middle.
        const gap = randTo(TAU);
        repeat(9, (i) =>
          lob(boss, { ...along(ship, gap + (TAU * (i + 1.5)) / 11, 230), radius: 70 }, 1.4),
        );
        lob(boss, { x: ship.x, y: ship.y, radius: 150 }, 1.9);
      },
    },
  },
});
