import { along, angle, type Enemy, type Point, randTo, ship, TAU } from '../../../engine/index.ts';
import { defineBoss, repeat } from '../../../game/bosses/behaviour.ts';
import type { BossDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { threaten } from '../../../game/threats/forecasts.ts';

const BEAM = { length: 1300, radius: 24 };

function beam(boss: Enemy, from: Point, heading: number, seconds: number): void {
  threaten(boss, { x: from.x, y: from.y, ...BEAM, angle: heading }, seconds);
}

export const prism: BossDef = defineBoss({
  order: 3,
  name: 'Prism',
  title: 'Every line is a blade',
  color: 0x7fe3ff,
  radius: 80,
  mass: 400,
  hp: 4800,
  speed: 70,
  damage: 24,
  xp: 260,
  standOff: 340,
  phases: [
    { below: 1, attacks: ['starBeams'], rest: 1.5 },
    { below: 0.7, attacks: ['sweep', 'starBeams'], rest: 1.2 },
    { below: 0.35, attacks: ['lattice', 'sweep', 'starBeams'], rest: 0.8 },
  ],
  sound: enemyVoice(0.5, {
    wave: 'sine',
    hz: 1245,
    semitones: [0, 6, 12, 18],
    step: 0.09,
    gain: 0.08,
    seconds: 0.7,
  }),
  attacks: {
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
