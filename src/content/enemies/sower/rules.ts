import type { EnemyDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { aheadOfShip, announce, rest } from '../../../game/enemies/kit.ts';
import { face, facing, fly } from '../../../game/horde/index.ts';
import { layMine } from '../../../game/threats/shots.ts';

const SOW = { range: 600, lead: 1.6, turn: 0.03, rest: 1 };

/** It cuts across the ship's path, dropping mines. */
export const sower: EnemyDef = {
  order: 11,
  name: 'Sower',
  description: 'Lays mines across your path.',
  color: 0xd6c08a,
  radius: 21,
  mass: 6,
  hp: 85,
  speed: 190,
  damage: 18,
  xp: 7,
  from: 10,
  weight: 1.2,
  limit: 4,
  sound: enemyVoice(0.4, {
    wave: 'square',
    hz: 210,
    semitones: [0, -7],
    step: 0.07,
    gain: 0.12,
    seconds: 0.05,
  }),

  think(enemy, { speed, distance }) {
    face(enemy, aheadOfShip(SOW.lead), SOW.turn);
    fly(enemy, speed);
    if (enemy.actionTimer > 0 || distance > SOW.range) return;
    layMine(enemy, facing(enemy) + Math.PI, 40);
    announce(enemy);
    rest(enemy, SOW.rest);
  },
};
