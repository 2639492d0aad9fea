import { cos, placeAt, randTo, SIM_DT, sin, TAU, world } from '../../../engine/index.ts';
import type { EnemyDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { aheadOfShip, announce, begin, rest } from '../../../game/enemies/kit.ts';
import { chase } from '../../../game/horde/index.ts';
import { threaten } from '../../../game/threats/forecasts.ts';
import { isInRock } from '../../../game/world/obstacles.ts';

const BLINK = { range: 700, windUp: 0.9, lead: 0.7, scatter: 70, radius: 62, rest: 4 };

export const wraith: EnemyDef = {
  order: 12,
  name: 'Wraith',
  description: 'Jumps to a marked spot ahead of you.',
  color: 0xb9b0ff,
  radius: 16,
  mass: 2,
  hp: 42,
  speed: 100,
  damage: 18,
  xp: 6,
  from: 11,
  weight: 1.8,
  limit: 6,
  sound: enemyVoice(0.4, {
    filter: 'bandpass',
    hz: 5000,
    toHz: 700,
    q: 12,
    gain: 0.4,
    attack: 0.3,
    seconds: 0.6,
  }),

  isForecast: true,
  think(enemy, senses) {
    chase(enemy, senses);
    if (enemy.action === 'windUp') {
      // Its forecast is where it is going: it arrives in the step in which that strikes.
      const arrival = world.forecasts.find(({ owner }) => owner === enemy.eid);
      if (arrival && arrival.timer > SIM_DT) return;
      announce(enemy);
      if (arrival) placeAt(enemy, arrival.x, arrival.y);
      return rest(enemy, BLINK.rest);
    }
    if (enemy.actionTimer > 0 || senses.distance > BLINK.range) return;
    const bearing = randTo(TAU);
    const spot = aheadOfShip(BLINK.lead);
    spot.x += cos(bearing) * BLINK.scatter;
    spot.y += sin(bearing) * BLINK.scatter;
    if (isInRock(spot, enemy.radius)) return;
    threaten(enemy, { ...spot, radius: BLINK.radius }, BLINK.windUp);
    begin(enemy, 'windUp', BLINK.windUp);
  },
};
