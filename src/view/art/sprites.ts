import { ENEMIES } from '../../game/content/enemies.ts';
import { paintBrood } from './enemies/brood.ts';
import { paintLancer } from './enemies/lancer.ts';
import { paintMite } from './enemies/mite.ts';
import { paintSpitter } from './enemies/spitter.ts';
import { paintFireball, paintFlare } from './flashes.ts';
import { paintKestrel } from './hulls/kestrel.ts';
import type { Painter } from './kit/cell.ts';
import { paintArrow, paintPylon } from './markers.ts';
import { paintMissile } from './missile.ts';
import { paintGem, paintStar } from './prizes.ts';
import { paintRock } from './rock/paint.ts';

/** Pixels baked per world unit. */
const DENSITY = { hull: 4, standard: 3, rock: 2, soft: 2 };

/** How to bake one sprite. */
export interface SpriteRecipe {
  /** The least width and height of its region, in world units, margins included. */
  readonly size: readonly [number, number];
  /** Pixels per world unit. */
  readonly density: number;
  readonly paint: Painter;
}

function sprite(
  width: number,
  height: number,
  paint: Painter,
  density = DENSITY.standard,
): SpriteRecipe {
  return { size: [width, height], density, paint };
}

function rock(index: number): SpriteRecipe {
  return sprite(216, 216, (cell) => paintRock(cell, index), DENSITY.rock);
}

/** Every sprite in the atlas. */
export const SPRITES = {
  kestrel: sprite(64, 52, paintKestrel, DENSITY.hull),
  mite: sprite(32, 29, (cell) => paintMite(cell, ENEMIES.mite.color)),
  lancer: sprite(50, 34, (cell) => paintLancer(cell, ENEMIES.lancer.color)),
  spitter: sprite(48, 45, (cell) => paintSpitter(cell, ENEMIES.spitter.color)),
  brood: sprite(77, 74, (cell) => paintBrood(cell, ENEMIES.brood.color)),
  rock0: rock(0),
  rock1: rock(1),
  rock2: rock(2),
  rock3: rock(3),
  missile: sprite(24, 16, paintMissile),
  gem: sprite(13, 18, paintGem),
  star: sprite(61, 61, paintStar),
  pylon: sprite(32, 32, paintPylon),
  arrow: sprite(32, 32, paintArrow),
  flare: sprite(64, 64, paintFlare),
  fireball: sprite(96, 96, paintFireball, DENSITY.soft),
  dart: sprite(64, 52, paintKestrel, DENSITY.hull),
  anvil: sprite(64, 52, paintKestrel, DENSITY.hull),
  halo: sprite(64, 52, paintKestrel, DENSITY.hull),
  manta: sprite(64, 52, paintKestrel, DENSITY.hull),
  harrier: sprite(64, 52, paintKestrel, DENSITY.hull),
  lobber: sprite(44, 44, paintPylon, DENSITY.soft),
  needle: sprite(36, 36, paintPylon, DENSITY.soft),
  aegis: sprite(44, 44, paintPylon, DENSITY.soft),
  aegisShield: sprite(50, 50, paintPylon, DENSITY.soft),
  fuse: sprite(32, 32, paintPylon, DENSITY.soft),
  mender: sprite(40, 40, paintPylon, DENSITY.soft),
  wraith: sprite(36, 36, paintPylon, DENSITY.soft),
  sower: sprite(46, 46, paintPylon, DENSITY.soft),
  leech: sprite(32, 32, paintPylon, DENSITY.soft),
  matriarch: sprite(190, 190, paintPylon, DENSITY.soft),
  juggernaut: sprite(170, 170, paintPylon, DENSITY.soft),
  prism: sprite(160, 160, paintPylon, DENSITY.soft),
  maelstrom: sprite(200, 200, paintPylon, DENSITY.soft),
  pulseBolt: sprite(34, 34, paintPylon, DENSITY.soft),
  pellet: sprite(32, 32, paintPylon, DENSITY.soft),
  railSlug: sprite(48, 48, paintPylon, DENSITY.soft),
  blade: sprite(36, 36, paintPylon, DENSITY.soft),
  arcNode: sprite(44, 44, paintPylon, DENSITY.soft),
  novaSigil: sprite(96, 96, paintPylon, DENSITY.soft),
  mine: sprite(32, 32, paintPylon, DENSITY.soft),
  flakShell: sprite(32, 32, paintPylon, DENSITY.soft),
  lens: sprite(34, 34, paintPylon, DENSITY.soft),
  flame: sprite(48, 48, paintPylon, DENSITY.soft),
  cinder: sprite(56, 56, paintPylon, DENSITY.soft),
  scythe: sprite(84, 84, paintPylon, DENSITY.soft),
  disc: sprite(32, 32, paintPylon, DENSITY.soft),
  cluster: sprite(32, 32, paintPylon, DENSITY.soft),
  meteor: sprite(60, 60, paintPylon, DENSITY.soft),
  storm: sprite(120, 120, paintPylon, DENSITY.soft),
  singularity: sprite(90, 90, paintPylon, DENSITY.soft),
  corona: sprite(40, 40, paintPylon, DENSITY.soft),
  bomb: sprite(32, 32, paintPylon, DENSITY.soft),
  wisp: sprite(32, 32, paintPylon, DENSITY.soft),
  sun: sprite(96, 96, paintPylon, DENSITY.soft),
  weaponBox: sprite(44, 44, paintPylon, DENSITY.soft),
  artifactBox: sprite(44, 44, paintPylon, DENSITY.soft),
  enemyMine: sprite(32, 32, paintPylon, DENSITY.soft),
  badgeSwift: sprite(32, 32, paintPylon, DENSITY.soft),
  badgeWarded: sprite(32, 32, paintPylon, DENSITY.soft),
  badgeVolatile: sprite(32, 32, paintPylon, DENSITY.soft),
  badgeRegenerating: sprite(32, 32, paintPylon, DENSITY.soft),
  badgeCommander: sprite(32, 32, paintPylon, DENSITY.soft),
  badgeBarbed: sprite(32, 32, paintPylon, DENSITY.soft),
};
