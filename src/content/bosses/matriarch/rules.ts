import { along, angle, randTo, ship, TAU } from '../../../engine/index.ts';
import { defineBoss, repeat } from '../../../game/bosses/behaviour.ts';
import type { BossDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { defer } from '../../../game/director/deferred.ts';
import { aheadOfShip } from '../../../game/enemies/kit.ts';
import { lob } from '../../../game/threats/forecasts.ts';

export const matriarch: BossDef = defineBoss({
  order: 1,
  name: 'Matriarch',
  title: 'Mother of the swarm',
  color: 0xb6ff5a,
  radius: 95,
  mass: 400,
  hp: 5200,
  speed: 85,
  damage: 20,
  xp: 260,
  standOff: 360,
  phases: [
    { below: 1, attacks: ['hatch'], rest: 2.2 },
    { below: 0.7, attacks: ['acidRain', 'hatch'], rest: 1.6 },
    { below: 0.35, attacks: ['eggRing', 'acidRain', 'hatch'], rest: 1.1 },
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
  attacks: {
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
  },
});
