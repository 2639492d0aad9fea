import { along, randTo, TAU } from '../../../engine/index.ts';
import type { EnemyDef, Owning } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { addDust, takeDust } from '../../../game/dust/banks.ts';
import { dustAt } from '../../../game/dust/field.ts';
import { announce, begin } from '../../../game/enemies/kit.ts';
import { chase, facing, fly } from '../../../game/horde/index.ts';
import { fireRing } from '../../../game/threats/shots.ts';

/** Within `range` of the ship it bites `every` so often. With `full` cells in it, it swells and belches. */
export const GRAZE = { range: 650, radius: 80, every: 0.7, full: 12, windUp: 0.9 } as const;

/** It slows to this share of its speed while there is thick dust before it. */
const AMBLE = 0.45;
const BELCH = { count: 12, speed: 190 };
/** What it spills lies in a bank of this radius, times the root of the cells. */
const SPILL = 44;

/** A grazer, with the cells of dust that it holds. */
export type Grazer = Owning<{ fed: number }>;

export const grazer: EnemyDef<Grazer> = {
  order: 14,
  name: 'Grazer',
  description: 'Eats the dust, and belches it as shots. Kill it while it is fat to spill a bank.',
  color: 0xffa8d8,
  radius: 23,
  mass: 5,
  hp: 90,
  speed: 130,
  damage: 14,
  xp: 6,
  from: 3,
  weight: 1.4,
  limit: 3,
  sound: enemyVoice(0.5, {
    wave: 'triangle',
    hz: 110,
    toHz: 62,
    semitones: [0, 3],
    step: 0.1,
    gain: 0.22,
    seconds: 0.24,
  }),

  makeOwn: () => ({ fed: 0 }),
  think(enemy, senses) {
    const { own } = enemy;
    if (enemy.action === 'windUp') {
      fly(enemy, 0);
      if (enemy.actionTimer > 0) return;
      fireRing(enemy, randTo(TAU), BELCH.count, BELCH.speed);
      announce(enemy);
      own.fed = 0;
      return begin(enemy, 'advance', GRAZE.every);
    }
    const mouth = along(enemy, facing(enemy), GRAZE.radius);
    const isNear = senses.distance <= GRAZE.range;
    const pace = isNear && dustAt(mouth.x, mouth.y) > 0.5 ? AMBLE : 1;
    chase(enemy, { ...senses, speed: senses.speed * pace });
    if (enemy.actionTimer > 0 || !isNear) return;
    own.fed += takeDust(mouth, GRAZE.radius);
    if (own.fed >= GRAZE.full) begin(enemy, 'windUp', GRAZE.windUp);
    else begin(enemy, 'advance', GRAZE.every);
  },
  die(enemy) {
    if (enemy.own.fed >= 1) addDust(enemy, SPILL * Math.sqrt(enemy.own.fed));
  },
};
