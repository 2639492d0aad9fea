import { along, angle, angleDiff, randRange, randTo, ship, TAU } from '../../../engine/index.ts';
import { defineBoss } from '../../../game/bosses/behaviour.ts';
import { charge, leadFrom, repeat } from '../../../game/bosses/kit.ts';
import type { BossDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { defer } from '../../../game/director/deferred.ts';
import { faceShip, facing, fly } from '../../../game/horde/index.ts';
import { threaten } from '../../../game/threats/forecasts.ts';
import { layMine } from '../../../game/threats/shots.ts';

/** Its stern is open over this many radians to either side. */
export const STERN = 1.15;

/** It turns so slowly that a boost can get round it. */
const TURN = 0.014;

/** Proof against everything until it is rammed from behind. A stampede leaves it winded, with its back to the ship. */
export const juggernaut: BossDef = defineBoss({
  order: 2,
  name: 'Juggernaut',
  title: 'It does not steer round',
  color: 0xffa030,
  radius: 85,
  mass: 600,
  hp: 3800,
  speed: 110,
  damage: 33,
  xp: 260,
  phases: [
    { below: 1, attacks: ['stampede', 'sawTeeth'], rest: 1 },
    { below: 0.7, attacks: ['quake', 'feint', 'stampede', 'sawTeeth'], rest: 0.6 },
    { below: 0.35, attacks: ['minefield', 'feint', 'quake', 'stampede', 'sawTeeth'], rest: 0.3 },
  ],
  sound: enemyVoice(0.5, {
    wave: 'sawtooth',
    hz: 49,
    semitones: [0, 6],
    step: 0,
    gain: 0.16,
    attack: 0.15,
    seconds: 1,
  }),
  prowl(boss, { speed }) {
    faceShip(boss, TURN);
    fly(boss, speed);
  },
  weakness: {
    order: 'Ram it from behind',
    leak: 0,
    goal: (boss) => ({
      ...along(boss, facing(boss), -boss.radius),
      radius: 40,
      task: 'attack',
      by: 'ram',
      heading: facing(boss),
    }),
    step: (boss) =>
      boss.own.blow === 'ram' && Math.abs(angleDiff(facing(boss), angle(ship, boss))) < STERN,
  },
  attacks: {
    stampede: { ...charge(1.05, 0.95, 900, 0.6), recovery: 2.6 },
    feint: charge(1, 0.6, 1050, 1.1),
    sawTeeth: {
      windUp: 0.6,
      duration: 0.8,
      begin(boss) {
        repeat(3, (volley) =>
          repeat(5, (i) =>
            defer(
              this.windUp + 0.3 * volley,
              'shot',
              boss,
              leadFrom(boss, 0.7 * volley) + 0.26 * (i - 2),
              340,
            ),
          ),
        );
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
  },
});
