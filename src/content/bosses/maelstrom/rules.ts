import { along, dist, randTo, ship, SIM_DT, TAU } from '../../../engine/index.ts';
import { defineBoss, repeat } from '../../../game/bosses/behaviour.ts';
import type { BossDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { defer } from '../../../game/director/deferred.ts';
import { threaten } from '../../../game/threats/forecasts.ts';

/** Units a second squared: less than any hull's thrust, so that flying away always wins. */
const UNDERTOW_PULL = 560;

export const maelstrom: BossDef = defineBoss({
  order: 4,
  name: 'Maelstrom',
  title: 'The bottom of the sky',
  color: 0xc07bff,
  radius: 100,
  mass: 900,
  hp: 6400,
  speed: 55,
  damage: 18,
  xp: 260,
  standOff: 280,
  phases: [
    { below: 1, attacks: ['spiral'], rest: 1.6 },
    { below: 0.7, attacks: ['undertow', 'spiral'], rest: 1.2 },
    { below: 0.35, attacks: ['implosion', 'undertow', 'spiral'], rest: 0.8 },
  ],
  sound: enemyVoice(
    0.5,
    { filter: 'bandpass', hz: 90, toHz: 1100, q: 4, gain: 0.6, attack: 0.7, seconds: 1.2 },
    { wave: 'sine', hz: 70, toHz: 35, gain: 0.25, seconds: 1.2 },
  ),
  attacks: {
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
