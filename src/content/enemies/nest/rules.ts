import type { FoeDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { announce, begin } from '../../../game/enemies/kit.ts';
import { spawnAround } from '../../../game/horde/index.ts';

const HATCH = { range: 700, count: 7, rest: 3 };

/** A mission's target, which hatches swarmers. It is always striking, so that nothing stuns it, shoves it or recalls it. */
export const nest: FoeDef = {
  order: 13,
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

  isForecast: true,
  think(enemy, { distance }) {
    enemy.vx = enemy.vy = 0;
    enemy.action = 'strike';
    if (enemy.actionTimer > 0 || distance > HATCH.range) return;
    announce(enemy);
    spawnAround(enemy, 'mite', HATCH.count);
    begin(enemy, 'strike', HATCH.rest);
  },
};
