import { dist, game } from '../../../engine/index.ts';
import type { EnemyDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { cutWake, type WakePoint, wakePoints } from '../../../game/dust/wake.ts';
import { announce, begin, rest } from '../../../game/enemies/kit.ts';
import { face, fly, keepAway } from '../../../game/horde/index.ts';

/** It makes for the wake that is `age` seconds old, opens for `windUp` within `open` of it, and cuts what is within `reach`. */
export const SNIP = {
  age: 1.6,
  open: 70,
  reach: 110,
  windUp: 0.6,
  rest: 5,
  standOff: 440,
} as const;

const isOldEnough = ({ time }: WakePoint): boolean => game.time - time >= SNIP.age;

/** It hunts the wake, not the ship. A loop that is closed before its blades do is safe. */
export const shears: EnemyDef = {
  order: 15,
  name: 'Shears',
  description: 'Hunts your wake and cuts it, so that a slow loop cannot close.',
  color: 0xff9a5c,
  radius: 17,
  mass: 2,
  hp: 46,
  speed: 270,
  damage: 16,
  xp: 6,
  from: 8,
  weight: 1,
  limit: 2,
  sound: enemyVoice(
    0.4,
    { filter: 'bandpass', hz: 2400, toHz: 7000, q: 9, gain: 0.55, seconds: 0.1 },
    { wave: 'triangle', hz: 2900, gain: 0.13, delay: 0.09, seconds: 0.06 },
  ),

  think(enemy, senses) {
    const wake = wakePoints();
    if (enemy.action === 'windUp') {
      enemy.vx = enemy.vy = 0;
      if (enemy.actionTimer > 0) return;
      const cut = wake.findLastIndex((point) => dist(point, enemy) <= SNIP.reach);
      if (cut >= 0) cutWake(cut);
      announce(enemy);
      return rest(enemy, SNIP.rest);
    }
    const quarry = enemy.actionTimer === 0 ? wake.findLast(isOldEnough) : undefined;
    if (!quarry) return keepAway(enemy, senses, SNIP.standOff);
    face(enemy, quarry);
    fly(enemy, senses.speed);
    if (wake.some((point) => isOldEnough(point) && dist(point, enemy) <= SNIP.open))
      begin(enemy, 'windUp', SNIP.windUp);
  },
};
