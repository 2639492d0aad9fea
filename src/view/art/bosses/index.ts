import { SPRITE_TARGETS } from '../../../engine/core/config/index.ts';
import { BOSSES } from '../../../game/content/bosses.ts';
import type { Cell } from '../kit/cell.ts';
import { sprite, type SpriteRecipe } from '../recipe.ts';
import { paintJuggernaut } from './juggernaut.ts';
import { paintMaelstrom } from './maelstrom.ts';
import { paintMatriarch } from './matriarch.ts';
import { paintPrism } from './prism.ts';

function boss(
  id: keyof typeof BOSSES,
  width: number,
  height: number,
  paint: (cell: Cell, color: number) => ImageData,
): SpriteRecipe {
  return sprite(width, height, (cell) => paint(cell, BOSSES[id].color), SPRITE_TARGETS.boss);
}

/** The bosses. */
export const BOSS_SPRITES = {
  matriarch: boss('matriarch', 236, 200, paintMatriarch),
  juggernaut: boss('juggernaut', 220, 190, paintJuggernaut),
  prism: boss('prism', 208, 184, paintPrism),
  maelstrom: boss('maelstrom', 224, 224, paintMaelstrom),
};
