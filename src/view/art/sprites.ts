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
};
