// Blows that land, and prizes that are taken. What has a direction is thrown along +x.

import type { Effect } from '../../../gpu/index.ts';
import { effect, front, GOLD, ICE, lights, sparks, volley } from './parts.ts';

/** The size that `prize` and `starPower` are made for. */
export const PRIZE_SIZE = 60;

/** A fan of sparks, `arc` degrees wide. */
function spray(name: string, count: number, arc: number): Effect {
  const direction: [number, number] = [-arc / 2, arc / 2];
  return effect(
    name,
    lights('spark', GOLD, { ...volley(count), speed: 330, life: 0.3, direction }),
  );
}

export const HITS = {
  impact: spray('impact', 22, 100),
  ram: spray('ram', 70, 195),
  scrape: spray('scrape', 120, 230),
  lightning: effect('lightning', lights('crackle', ICE, volley(300))),
  deflect: effect(
    'deflect',
    lights('crackle', ICE, { ...volley(40, 28), speed: 260, outward: true }),
  ),
  enemyShieldBreak: effect(
    'enemy shield break',
    lights('shard', ICE, { ...volley(120, 30), outward: true }),
  ),
  shieldBreak: effect(
    'shield break',
    lights('spark', ICE, { ...volley(500, 44), speed: 240, outward: true }),
  ),
  xpCollected: effect(
    'xp collected',
    lights('spark', '#70ffd8', { ...volley(8), speed: 110, life: 0.3 }),
  ),
  prize: effect(
    'prize',
    lights('shard', GOLD, { ...volley(3 * PRIZE_SIZE), speed: 3.5 * PRIZE_SIZE }),
  ),
  starPower: effect('star power', front(GOLD, PRIZE_SIZE), ...sparks(GOLD, 2200, 2.4 * PRIZE_SIZE)),
};
