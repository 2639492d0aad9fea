import { BOSS_SPRITES, ENEMY_SPRITES, HULL_SPRITES } from '../../content/looks.ts';
import type { SpriteId } from './atlas.ts';

/** The sprites that a player must tell apart by silhouette alone, by family. */
export const CAST = {
  hulls: Object.keys(HULL_SPRITES) as SpriteId[],
  enemies: Object.keys(ENEMY_SPRITES) as SpriteId[],
  bosses: Object.keys(BOSS_SPRITES) as SpriteId[],
};
