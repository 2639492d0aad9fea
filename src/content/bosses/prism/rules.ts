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
import { isExposed } from '../../../game/bosses/guard.ts';
import { circling, inReach, leadFrom, repeat } from '../../../game/bosses/kit.ts';
import type { Boss, BossDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { goalAt } from '../../../game/missions/kit.ts';
import { threaten } from '../../../game/threats/forecasts.ts';
import { fireShot } from '../../../game/threats/shots.ts';

/** The mirror is set down `distance` to one side of the boss, and again if it is left `lost` behind. */
export const MIRROR = { radius: 50, distance: 420, lost: 1200 } as const;

const BEAM = { length: 1700, radius: 24 };
const LANCE_RADIUS = 52;
/** A lance leaves splinters along its length, which drift off to either side in turn. */
const SPLINTERS = { count: 14, spacing: 75, speed: 130 };

/** `aim` is the direction of its lance, which `isAiming` until it fires and `isReflected` if that met the mirror. */
export type Prism = Boss<{ mirror: Point; aim: number; isAiming: boolean; isReflected: boolean }>;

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

function fireLance(boss: Prism): void {
  const { own } = boss;
  if (!own.isAiming) return;
  own.isAiming = false;
  const miss = pointToSegDist(own.mirror, boss, along(boss, own.aim, BEAM.length));
  own.isReflected = !isExposed(boss) && miss <= LANCE_RADIUS + MIRROR.radius;
  repeat(SPLINTERS.count, (i) => {
    const from = along(boss, own.aim, SPLINTERS.spacing * (i + 2));
    fireShot(boss, own.aim + (i % 2 === 0 ? TAU : -TAU) / 4, SPLINTERS.speed, from);
  });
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
  makeState: () => ({ mirror: { x: 0, y: 0 }, aim: 0, isAiming: false, isReflected: false }),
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
        boss.own.isAiming = true;
        beam(boss, boss, boss.own.aim, this.windUp, LANCE_RADIUS);
        beam(boss, boss, leadFrom(boss, this.windUp), this.windUp);
      },
      strike: fireLance,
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
