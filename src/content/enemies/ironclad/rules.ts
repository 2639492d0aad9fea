import { type Enemy, enemyGrid, showEffect } from '../../../engine/index.ts';
import type { EnemyDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { announce, rest } from '../../../game/enemies/kit.ts';
import { isBoss } from '../../../game/horde/index.ts';

/** Each time, it plates up to `count` of the bare enemies within `radius`. */
const FORGE = { radius: 170, count: 5, armour: 0.9, rest: 2 };
const neighbours: Enemy[] = [];

/** It shares its armour for as long as it has any. */
export const ironclad: EnemyDef = {
  order: 13,
  name: 'Ironclad',
  description: 'Rivets armour onto the enemies round it, until a ram or a loop cracks its own.',
  color: 0xc9d6ea,
  radius: 24,
  mass: 5,
  hp: 48,
  speed: 112,
  damage: 18,
  xp: 8,
  from: 5,
  weight: 1.6,
  limit: 12,
  armour: 0.94,
  sound: enemyVoice(0.7, {
    wave: 'square',
    hz: 980,
    toHz: 760,
    semitones: [0, 0, 0],
    step: 0.06,
    gain: 0.12,
    seconds: 0.05,
  }),

  radiate(enemy) {
    if (enemy.actionTimer > 0 || enemy.armour === 0) return;
    let plated = 0;
    const count = enemyGrid.gather(enemy.x, enemy.y, FORGE.radius, neighbours);
    for (let i = 0; i < count && plated < FORGE.count; i++) {
      const other = neighbours[i]!;
      if (other.armour > 0 || other.kind === enemy.kind || other.affix || isBoss(other)) continue;
      other.armour = FORGE.armour;
      const rivet = { x: enemy.x, y: enemy.y, vx: other.x - enemy.x, vy: other.y - enemy.y };
      showEffect('trace', rivet, other.radius, ironclad.color, enemy.kind);
      plated++;
    }
    if (plated > 0) announce(enemy);
    rest(enemy, plated > 0 ? FORGE.rest : FORGE.rest / 4);
  },
};
