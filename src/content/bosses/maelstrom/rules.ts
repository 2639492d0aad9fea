import {
  along,
  angle,
  angleDiff,
  clamp,
  dist,
  game,
  randTo,
  ship,
  SIM_DT,
  TAU,
} from '../../../engine/index.ts';
import { defineBoss } from '../../../game/bosses/behaviour.ts';
import { hoverBy, repeat } from '../../../game/bosses/kit.ts';
import type { Boss, BossDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { defer } from '../../../game/director/deferred.ts';
import { threaten } from '../../../game/threats/forecasts.ts';

/** A lap counts within `reach` of it, and is best flown at `radius`. It winds back by `slip` laps a second. */
export const LAP = { radius: 340, reach: 480, slip: 0.02 } as const;

/** Units a second squared: less than any hull's thrust, so that flying away always wins. */
const UNDERTOW_PULL = 560;

/** `lap` is the share of a lap that has been flown, and `bearing` is where the ship was a step ago. */
export type Maelstrom = Boss<{ lap: number; bearing: number }>;

function unwind(boss: Maelstrom): boolean {
  const { own } = boss;
  const bearing = angle(boss, ship);
  const flown = dist(boss, ship) <= LAP.reach ? angleDiff(own.bearing, bearing) / TAU : 0;
  own.lap = clamp(own.lap + flown - LAP.slip * SIM_DT, 0, 1);
  own.bearing = bearing;
  return own.lap === 1;
}

/** A whirlpool that is unwound by one close lap against its spin. */
export const maelstrom: BossDef = defineBoss({
  order: 4,
  name: 'Maelstrom',
  title: 'The bottom of the sky',
  color: 0xc07bff,
  radius: 100,
  mass: 900,
  hp: 4600,
  speed: 55,
  damage: 28,
  xp: 260,
  phases: [
    { below: 1, attacks: ['spiral', 'eddies'], rest: 0.9 },
    { below: 0.7, attacks: ['undertow', 'eddies', 'spiral'], rest: 0.6 },
    { below: 0.35, attacks: ['implosion', 'eddies', 'undertow', 'spiral'], rest: 0.3 },
  ],
  sound: enemyVoice(
    0.5,
    { filter: 'bandpass', hz: 90, toHz: 1100, q: 4, gain: 0.6, attack: 0.7, seconds: 1.2 },
    { wave: 'sine', hz: 70, toHz: 35, gain: 0.25, seconds: 1.2 },
  ),
  makeState: () => ({ lap: 0, bearing: 0 }),
  prowl(boss, { speed }) {
    // The middle of an arena, where there is room to fly round it.
    if (game.sealedArena) hoverBy(boss, game.bossArena!, 0, 2 * speed);
    else hoverBy(boss, ship, LAP.radius, speed);
  },
  weakness: {
    order: 'Fly a close lap round it, clockwise',
    leak: 0.2,
    goal: (boss) => ({
      ...along(boss, angle(boss, ship) + 0.8, LAP.radius),
      radius: 40,
      task: 'touch',
    }),
    prepare: (boss) => void Object.assign(boss.own, { lap: 0, bearing: angle(boss, ship) }),
    step: unwind,
    progress: ({ own }) => own.lap,
  },
  attacks: {
    eddies: {
      windUp: 1,
      duration: 0.6,
      begin(boss) {
        // On the ship's own circle round the boss, and further on along it.
        const radius = Math.max(200, dist(boss, ship));
        repeat(4, (i) =>
          threaten(
            boss,
            { ...along(boss, angle(boss, ship) + (210 * i) / radius, radius), radius: 90 },
            this.windUp + 0.3 * i,
          ),
        );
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
  },
});
