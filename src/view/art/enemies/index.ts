import { SPRITE_TARGETS } from '../../../engine/core/config/index.ts';
import { ENEMIES, NEST } from '../../../game/content/enemies.ts';
import { sprite } from '../recipe.ts';
import { paintAegis, paintAegisShield } from './aegis.ts';
import { paintBrood } from './brood.ts';
import { paintFuse } from './fuse.ts';
import { paintLancer } from './lancer.ts';
import { paintLeech } from './leech.ts';
import { paintLobber } from './lobber.ts';
import { paintMender } from './mender.ts';
import { paintEnemyMine } from './mine.ts';
import { paintMite } from './mite.ts';
import { paintNeedle } from './needle.ts';
import { paintNest } from './nest.ts';
import { paintSower } from './sower.ts';
import { paintSpitter } from './spitter.ts';
import { paintWraith } from './wraith.ts';

/** Every kind of enemy, and what they carry and drop. */
export const ENEMY_SPRITES = {
  mite: sprite(32, 29, (cell) => paintMite(cell, ENEMIES.mite.color)),
  lancer: sprite(50, 34, (cell) => paintLancer(cell, ENEMIES.lancer.color)),
  spitter: sprite(48, 45, (cell) => paintSpitter(cell, ENEMIES.spitter.color)),
  brood: sprite(77, 74, (cell) => paintBrood(cell, ENEMIES.brood.color)),
  nest: sprite(152, 152, (cell) => paintNest(cell, NEST.color), SPRITE_TARGETS.soft),
  lobber: sprite(50, 48, (cell) => paintLobber(cell, ENEMIES.lobber.color)),
  needle: sprite(64, 28, (cell) => paintNeedle(cell, ENEMIES.needle.color)),
  aegis: sprite(48, 50, (cell) => paintAegis(cell, ENEMIES.aegis.color)),
  aegisShield: sprite(74, 62, (cell) => paintAegisShield(cell, ENEMIES.aegis.color)),
  fuse: sprite(42, 40, (cell) => paintFuse(cell, ENEMIES.fuse.color)),
  mender: sprite(48, 48, (cell) => paintMender(cell, ENEMIES.mender.color)),
  wraith: sprite(50, 50, (cell) => paintWraith(cell, ENEMIES.wraith.color)),
  sower: sprite(70, 36, (cell) => paintSower(cell, ENEMIES.sower.color)),
  leech: sprite(50, 32, (cell) => paintLeech(cell, ENEMIES.leech.color)),
  enemyMine: sprite(32, 32, (cell) => paintEnemyMine(cell, ENEMIES.sower.color)),
};
