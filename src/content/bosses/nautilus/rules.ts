import {
  along,
  angle,
  dist,
  type Point,
  randRange,
  randTo,
  ship,
  SIM_DT,
  TAU,
} from '../../../engine/index.ts';
import { defineBoss } from '../../../game/bosses/behaviour.ts';
import { hoverBy, inReach, leadFrom, repeat } from '../../../game/bosses/kit.ts';
import type { Boss, BossDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { defer } from '../../../game/director/deferred.ts';
import { addDust } from '../../../game/dust/banks.ts';
import { aheadOfShip } from '../../../game/enemies/kit.ts';
import { goalAt } from '../../../game/missions/kit.ts';
import { lob, threaten } from '../../../game/threats/forecasts.ts';
import { isDue } from '../../../game/timers.ts';

/** It breathes out a bank of dust `distance` from itself, renews it `every` few seconds, and makes another if that is `lost`. */
export const BANK = { radius: 150, distance: 380, every: 3, lost: 750 } as const;

/** A nautilus, with its bank of dust and the seconds until it next breathes. */
export type Nautilus = Boss<{ bank: Point; breathTimer: number }>;

function chooseBank(boss: Nautilus): void {
  const bearing = angle(boss, ship) + randRange(-1, 1);
  boss.own.bank = inReach(along(boss, bearing, BANK.distance), BANK.radius + 190);
  boss.own.breathTimer = 0;
}

function breathe(boss: Nautilus): boolean {
  if (dist(boss, boss.own.bank) > BANK.lost) chooseBank(boss);
  if (isDue(boss.own, 'breathTimer', SIM_DT, BANK.every)) addDust(boss.own.bank, BANK.radius);
  return boss.own.blow === 'loop';
}

/** Its bubble falls only to a loop's fire, and it breathes out the dust for one wherever it is fought. */
export const nautilus: BossDef = defineBoss({
  order: 5,
  name: 'Nautilus',
  title: 'Nothing gets in but fire',
  color: 0xf59ae8,
  radius: 88,
  mass: 500,
  hp: 3800,
  speed: 90,
  damage: 32,
  xp: 260,
  phases: [
    { below: 1, attacks: ['tentacles', 'spray'], rest: 1.1 },
    { below: 0.7, attacks: ['whorl', 'tentacles', 'spray'], rest: 0.7 },
    { below: 0.35, attacks: ['pearls', 'spray', 'whorl', 'tentacles'], rest: 0.4 },
  ],
  sound: enemyVoice(
    0.5,
    { wave: 'sine', hz: 147, toHz: 294, gain: 0.22, attack: 0.3, seconds: 1 },
    { wave: 'sine', hz: 880, semitones: [0, 5, 3, 10, 7], step: 0.07, gain: 0.05, seconds: 0.08 },
  ),
  makeState: () => ({ bank: { x: 0, y: 0 }, breathTimer: 0 }),
  prowl: (boss, { speed }) => hoverBy(boss, boss.own.bank, BANK.distance, speed),
  weakness: {
    order: 'Fly a loop round its dust',
    leak: 0,
    goal: ({ own }) => ({ ...goalAt(own.bank, BANK.radius, 'attack'), by: 'loop' }),
    prepare: chooseBank,
    step: breathe,
  },
  attacks: {
    tentacles: {
      windUp: 1,
      duration: 0.7,
      begin(boss) {
        // Three chains of blasts that reach outward. The outer two curl in to meet the middle one.
        const aim = leadFrom(boss, 1.2);
        repeat(3, (arm) =>
          repeat(7, (i) => {
            const spot = along(boss, aim + (arm - 1) * (1.15 - 0.12 * i), 150 + 95 * i);
            threaten(boss, { ...spot, radius: 52 }, this.windUp + 0.09 * i);
          }),
        );
      },
    },
    spray: {
      windUp: 0.6,
      duration: 0.9,
      begin(boss) {
        const aim = leadFrom(boss, 1);
        repeat(2, (wave) =>
          repeat(8 + wave, (i) =>
            defer(this.windUp + 0.6 * wave, 'shot', boss, aim + 0.3 * (i - 3.5 - wave / 2), 270),
          ),
        );
      },
    },
    whorl: {
      windUp: 1.1,
      duration: 1.2,
      begin(boss) {
        // The chambers of a shell, each larger and further out than the last.
        const first = randTo(TAU);
        repeat(14, (i) =>
          threaten(
            boss,
            { ...along(boss, first + 0.62 * i, 170 + 34 * i), radius: 52 + 6 * i },
            this.windUp + 0.09 * i,
          ),
        );
      },
    },
    pearls: {
      windUp: 0.4,
      duration: 1.2,
      begin(boss) {
        // On the very circle that a loop round its dust would take.
        const first = randTo(TAU);
        repeat(4, (i) =>
          lob(
            boss,
            { ...along(boss.own.bank, first + (TAU * i) / 4, BANK.radius), radius: 70 },
            1.2 + 0.25 * i,
          ),
        );
        lob(boss, { ...aheadOfShip(1.1), radius: 90 }, 1.1);
      },
    },
  },
});
