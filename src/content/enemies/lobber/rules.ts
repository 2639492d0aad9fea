import { randRange } from '../../../engine/index.ts';
import type { EnemyDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { aheadOfShip, announce, rest } from '../../../game/enemies/kit.ts';
import { keepAway } from '../../../game/horde/index.ts';
import { lob } from '../../../game/threats/forecasts.ts';

const MORTAR = {
  range: 680,
  standOff: 470,
  flight: 1.5,
  lead: 0.7,
  scatter: 50,
  radius: 78,
  rest: 3.8,
};

export const lobber: EnemyDef = {
  order: 7,
  name: 'Lobber',
  description: 'Shells the place that you are heading for.',
  color: 0xffe14a,
  radius: 20,
  mass: 5,
  hp: 55,
  speed: 85,
  damage: 22,
  xp: 5,
  from: 6,
  weight: 2,
  limit: 6,
  sound: enemyVoice(
    0.4,
    { wave: 'sine', hz: 130, toHz: 70, gain: 0.25, seconds: 0.12 },
    { wave: 'sine', hz: 1700, toHz: 900, gain: 0.035, delay: 0.5, attack: 0.3, seconds: 0.9 },
  ),

  think(enemy, senses) {
    keepAway(enemy, senses, MORTAR.standOff);
    if (enemy.actionTimer > 0 || senses.distance > MORTAR.range) return;
    const { x, y } = aheadOfShip(MORTAR.lead);
    const miss = (): number => randRange(-MORTAR.scatter, MORTAR.scatter);
    lob(enemy, { x: x + miss(), y: y + miss(), radius: MORTAR.radius }, MORTAR.flight);
    announce(enemy);
    rest(enemy, MORTAR.rest);
  },
};
