import { ENEMIES } from '../../../game/content/enemies.ts';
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
import { paintSower } from './sower.ts';
import { paintSpitter } from './spitter.ts';
import { paintWraith } from './wraith.ts';

const COLORS = {
  lobber: 0xffe14a,
  needle: 0x6fe9ff,
  aegis: 0x6f9bff,
  fuse: 0xfff1b8,
  mender: 0x4affb0,
  wraith: 0xb9b0ff,
  sower: 0xd6c08a,
  leech: 0x2fd8c8,
};

/** Every kind of enemy, and what they carry and drop. */
export const ENEMY_SPRITES = {
  mite: sprite(32, 29, (cell) => paintMite(cell, ENEMIES.mite.color)),
  lancer: sprite(50, 34, (cell) => paintLancer(cell, ENEMIES.lancer.color)),
  spitter: sprite(48, 45, (cell) => paintSpitter(cell, ENEMIES.spitter.color)),
  brood: sprite(77, 74, (cell) => paintBrood(cell, ENEMIES.brood.color)),
  lobber: sprite(50, 48, (cell) => paintLobber(cell, COLORS.lobber)),
  needle: sprite(64, 28, (cell) => paintNeedle(cell, COLORS.needle)),
  aegis: sprite(48, 50, (cell) => paintAegis(cell, COLORS.aegis)),
  aegisShield: sprite(74, 62, (cell) => paintAegisShield(cell, COLORS.aegis)),
  fuse: sprite(42, 40, (cell) => paintFuse(cell, COLORS.fuse)),
  mender: sprite(48, 48, (cell) => paintMender(cell, COLORS.mender)),
  wraith: sprite(50, 50, (cell) => paintWraith(cell, COLORS.wraith)),
  sower: sprite(70, 36, (cell) => paintSower(cell, COLORS.sower)),
  leech: sprite(50, 32, (cell) => paintLeech(cell, COLORS.leech)),
  enemyMine: sprite(32, 32, (cell) => paintEnemyMine(cell, COLORS.sower)),
};
