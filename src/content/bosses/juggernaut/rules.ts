import { randRange, randTo, ship, TAU } from '../../../engine/index.ts';
import { defineBoss, repeat } from '../../../game/bosses/behaviour.ts';
import type { BossDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { defer } from '../../../game/director/deferred.ts';
import { face, facing } from '../../../game/horde/index.ts';
import { mark, threaten } from '../../../game/threats/forecasts.ts';
import { layMine } from '../../../game/threats/shots.ts';

const STAMPEDE_SPEED = 900;

export const juggernaut: BossDef = defineBoss({
  order: 2,
  name: 'Juggernaut',
  title: 'It does not steer round',
  color: 0xffa030,
  radius: 85,
  mass: 600,
  hp: 6000,
  speed: 120,
  damage: 26,
  xp: 260,
  standOff: 300,
  phases: [
    { below: 1, attacks: ['stampede'], rest: 1.8 },
    { below: 0.7, attacks: ['quake', 'stampede'], rest: 1.3 },
    { below: 0.35, attacks: ['minefield', 'stampede', 'quake', 'stampede'], rest: 0.8 },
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
  attacks: {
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
  },
});
