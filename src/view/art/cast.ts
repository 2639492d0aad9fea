import type { SpriteId } from './atlas.ts';
import { BOSS_SPRITES } from './bosses/index.ts';
import { ENEMY_SPRITES } from './enemies/index.ts';
import { HULL_SPRITES } from './hulls/index.ts';

/** The sprites that a player must tell apart by silhouette alone, by family. */
export const CAST = {
  hulls: Object.keys(HULL_SPRITES) as SpriteId[],
  enemies: Object.keys(ENEMY_SPRITES) as SpriteId[],
  bosses: Object.keys(BOSS_SPRITES) as SpriteId[],
};
