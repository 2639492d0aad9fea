import { countDown, SIM_DT } from '../../../engine/index.ts';
import type { FoeDef, Owning } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { announce } from '../../../game/enemies/kit.ts';
import { spawnAround } from '../../../game/horde/index.ts';

const HATCH = { range: 700, count: 7, rest: 3 };

/** A nest, with the seconds until its next litter. */
export type Nest = Owning<{ litterTimer: number }>;

/** A mission's target, which hatches swarmers. */
export const nest: FoeDef<Nest> = {
  order: 17,
  name: 'Nest',
  color: 0xc4ff5e,
  radius: 54,
  mass: 300,
  hp: 420,
  speed: 0,
  damage: 14,
  xp: 30,
  sound: enemyVoice(0.6, {
    filter: 'lowpass',
    hz: 180,
    toHz: 900,
    q: 9,
    gain: 0.4,
    attack: 0.12,
    seconds: 0.4,
  }),

  isRooted: true,
  makeOwn: () => ({ litterTimer: 1 }),
  think(enemy, { distance }) {
    enemy.vx = enemy.vy = 0;
    enemy.own.litterTimer = countDown(enemy.own.litterTimer, SIM_DT);
    if (enemy.own.litterTimer > 0 || distance > HATCH.range) return;
    announce(enemy);
    spawnAround(enemy, 'mite', HATCH.count);
    enemy.own.litterTimer = HATCH.rest;
  },
};
