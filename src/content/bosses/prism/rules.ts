import {
  along,
  angle,
  dist,
  type Enemy,
  type Point,
  pointToSegDist,
  randRange,
  randTo,
  ship,
  showEffect,
  TAU,
} from '../../../engine/index.ts';
import { defineBoss } from '../../../game/bosses/behaviour.ts';
import { circling, inReach, leadFrom, repeat } from '../../../game/bosses/kit.ts';
import type { Boss, BossDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { goalAt } from '../../../game/missions/kit.ts';
import { threaten } from '../../../game/threats/forecasts.ts';

/** The mirror is set down `distance` to one side of the boss, and again if it is left `lost` behind. */
export const MIRROR = { radius: 50, distance: 420, lost: 1200 } as const;

const BEAM = { length: 1700, radius: 24 };
const LANCE_RADIUS = 52;

/** `aim` is the direction of its last lance, and `isReflected` whether that has come back. */
export type Prism = Boss<{ mirror: Point; aim: number; isReflected: boolean }>;

function beam(
  boss: Enemy,
  from: Point,
  heading: number,
  seconds: number,
  radius = BEAM.radius,
): void {
  threaten(boss, { x: from.x, y: from.y, length: BEAM.length, radius, angle: heading }, seconds);
}

function placeMirror(boss: Prism): void {
  const aside = (randTo(2) < 1 ? 1 : -1) * randRange(1.2, 2);
  boss.own.mirror = inReach(along(boss, angle(boss, ship) + aside, MIRROR.distance), 220);
  boss.own.isReflected = false;
}

function watchMirror(boss: Prism): boolean {
  const { mirror, isReflected } = boss.own;
  if (dist(boss, mirror) > MIRROR.lost) placeMirror(boss);
  if (!isReflected) return false;
  const back = { ...mirror, vx: boss.x - mirror.x, vy: boss.y - mirror.y };
  showEffect('strike', back, LANCE_RADIUS, 0xffffff, boss.kind);
  return true;
}

/** A crystal that only its own lance can crack. */
export const prism: BossDef = defineBoss({
  order: 3,
  name: 'Prism',
  title: 'Every line is a blade',
  color: 0x7fe3ff,
  radius: 80,
  mass: 400,
  hp: 4000,
  speed: 70,
  damage: 34,
  xp: 260,
  phases: [
    { below: 1, attacks: ['starBeams', 'lance'], rest: 0.9 },
    { below: 0.7, attacks: ['sweep', 'lance', 'starBeams', 'lance'], rest: 0.6 },
    { below: 0.35, attacks: ['lattice', 'lance', 'sweep', 'starBeams', 'lance'], rest: 0.3 },
  ],
  sound: enemyVoice(0.5, {
    wave: 'sine',
    hz: 1245,
    semitones: [0, 6, 12, 18],
    step: 0.09,
    gain: 0.08,
    seconds: 0.7,
  }),
  makeState: () => ({ mirror: { x: 0, y: 0 }, aim: 0, isReflected: false }),
  prowl: circling(380),
  weakness: {
    order: 'Lure its widest beam onto the mirror',
    leak: 0.2,
    goal: ({ own }) => goalAt(own.mirror, MIRROR.radius, 'stay'),
    prepare: placeMirror,
    step: watchMirror,
  },
  attacks: {
    lance: {
      windUp: 1.2,
      duration: 0.5,
      begin(boss) {
        boss.own.aim = angle(boss, ship);
        beam(boss, boss, boss.own.aim, this.windUp, LANCE_RADIUS);
        beam(boss, boss, leadFrom(boss, this.windUp), this.windUp);
      },
      strike(boss) {
        const { mirror, aim } = boss.own;
        const miss = pointToSegDist(mirror, boss, along(boss, aim, BEAM.length));
        boss.own.isReflected = miss <= LANCE_RADIUS + MIRROR.radius;
      },
    },
    starBeams: {
      windUp: 1.1,
      duration: 0.3,
      begin(boss) {
        repeat(6, (i) =>
          beam(boss, boss, leadFrom(boss, this.windUp) + (TAU * i) / 6, this.windUp),
        );
      },
    },
    sweep: {
      windUp: 1,
      duration: 1.3,
      begin(boss) {
        const turn = randTo(2) < 1 ? 0.3 : -0.3;
        repeat(7, (i) =>
          beam(boss, boss, angle(boss, ship) + (i - 2) * turn, this.windUp + 0.2 * i),
        );
      },
    },
    lattice: {
      windUp: 1.4,
      duration: 0.8,
      begin(boss) {
        const tilt = randTo(TAU);
        repeat(2, (way) => {
          const heading = tilt + (way * TAU) / 4;
          const start = along(ship, heading, -BEAM.length / 2);
          repeat(5, (i) =>
            beam(
              boss,
              along(start, heading + TAU / 4, (i - 2) * 210),
              heading,
              this.windUp + 0.6 * way,
            ),
          );
        });
      },
    },
  },
});
