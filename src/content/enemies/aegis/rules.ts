import type { EnemyDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { chase, faceShip, fly } from '../../../game/horde/index.ts';

const AEGIS_TURN = 0.018;

/** It turns too slowly to keep its shield toward a ship that flies round it. */
export const aegis: EnemyDef = {
  order: 6,
  name: 'Aegis',
  description: 'Shields its front. Flank it, or break the shield.',
  color: 0x6f9bff,
  radius: 22,
  mass: 7,
  hp: 60,
  speed: 105,
  damage: 18,
  xp: 6,
  from: 5,
  weight: 3,
  limit: 70,
  frontShield: 150,
  sound: enemyVoice(0.25, {
    wave: 'triangle',
    hz: 1870,
    semitones: [0, 6],
    step: 0,
    gain: 0.06,
    seconds: 0.16,
  }),

  think(enemy, senses) {
    if (enemy.shield <= 0) return chase(enemy, senses);
    faceShip(enemy, AEGIS_TURN);
    fly(enemy, senses.speed);
  },
};
