import { SIM_DT } from '../../engine/core/config/index.ts';
import {
  along,
  angle,
  dist,
  type Point,
  randRange,
  randTo,
  TAU,
} from '../../engine/core/math/index.ts';
import { type Enemy, ship } from '../../engine/core/state/index.ts';
import type { BossAttack } from '../content/bosses.ts';
import { aheadOfShip, face, facing } from '../enemies/behaviours/kit.ts';
import { defer } from '../threats/deferred.ts';
import { lob, mark, threaten } from '../threats/forecasts.ts';
import { layMine } from '../threats/shots.ts';

/** One of a boss's attacks. The boss stands still through it, unless `strike` moves it. */
interface Attack {
  /** Seconds of warning, and then of attacking. */
  windUp: number;
  duration: number;
  /** Lays the forecasts and schedules the shots, as the warning starts. */
  begin(boss: Enemy): void;
  /** Each step after the warning. */
  strike?(boss: Enemy): void;
}

const STAMPEDE_SPEED = 900;
const BEAM = { length: 1300, radius: 24 };
/** Units a second squared: less than any hull's thrust, so that flying away always wins. */
const UNDERTOW_PULL = 560;

function beam(boss: Enemy, from: Point, heading: number, seconds: number): void {
  threaten(boss, { x: from.x, y: from.y, ...BEAM, angle: heading }, seconds);
}

const repeat = (count: number, act: (index: number) => void): void => {
  for (let i = 0; i < count; i++) act(i);
};

/** What each attack does. */
export const ATTACKS: Record<BossAttack, Attack> = {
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
          { ...along(aheadOfShip(0.2 * i), randTo(TAU), randTo(170)), radius: 76 },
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

  stampede: {
    windUp: 1.05,
    duration: 0.95,
    begin(boss) {
      face(boss, ship, 1);
      const length = STAMPEDE_SPEED * this.duration + boss.radius;
      mark(
        boss,
        { x: boss.x, y: boss.y, radius: boss.radius, length, angle: facing(boss) },
        this.windUp,
      );
    },
    strike(boss) {
      boss.vx = boss.faceX * STAMPEDE_SPEED;
      boss.vy = boss.faceY * STAMPEDE_SPEED;
    },
  },
  quake: {
    windUp: 1.3,
    duration: 0.6,
    begin(boss) {
      threaten(boss, { x: boss.x, y: boss.y, radius: 290 }, this.windUp);
      defer(this.windUp, 'ring', boss, randTo(TAU), 18);
    },
  },
  minefield: {
    windUp: 0.3,
    duration: 0.6,
    begin: (boss) => repeat(14, (i) => layMine(boss, (TAU * i) / 14, randRange(300, 1000))),
  },

  starBeams: {
    windUp: 1.1,
    duration: 0.3,
    begin(boss) {
      repeat(6, (i) => beam(boss, boss, angle(boss, ship) + (TAU * i) / 6, this.windUp));
    },
  },
  sweep: {
    windUp: 1,
    duration: 1.3,
    begin(boss) {
      const turn = randTo(2) < 1 ? 0.3 : -0.3;
      repeat(7, (i) => beam(boss, boss, angle(boss, ship) + (i - 2) * turn, this.windUp + 0.2 * i));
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

  spiral: {
    windUp: 0.6,
    duration: 2.6,
    begin(boss) {
      const start = randTo(TAU);
      repeat(14, (i) => defer(this.windUp + 0.18 * i, 'ring', boss, start + 0.23 * i, 4));
    },
  },
  undertow: {
    windUp: 0.6,
    duration: 2.2,
    begin(boss) {
      threaten(boss, { x: boss.x, y: boss.y, radius: 270 }, this.windUp + this.duration);
    },
    strike(boss) {
      const pull = (UNDERTOW_PULL * SIM_DT) / (dist(boss, ship) || 1);
      ship.vx += (boss.x - ship.x) * pull;
      ship.vy += (boss.y - ship.y) * pull;
    },
  },
  implosion: {
    windUp: 1.2,
    duration: 1.5,
    begin(boss) {
      // Rings of blasts that close in on the boss, each with room between its circles.
      repeat(3, (ring) => {
        const count = 12 - 3 * ring;
        repeat(count, (i) =>
          threaten(
            boss,
            { ...along(boss, (TAU * (i + ring / 2)) / count, 560 - 170 * ring), radius: 84 },
            this.windUp + 0.6 * ring,
          ),
        );
      });
    },
  },
};
