import { SPRITE_TARGETS } from '../../../engine/core/config/index.ts';
import { BOSSES } from '../../../game/content/bosses.ts';
import { sprite } from '../recipe.ts';
import { paintJuggernaut } from './juggernaut.ts';
import { paintMaelstrom } from './maelstrom.ts';
import { paintMatriarch } from './matriarch.ts';
import { paintPrism } from './prism.ts';

/** The bosses. */
export const BOSS_SPRITES = {
  matriarch: sprite(
    236,
    200,
    (cell) => paintMatriarch(cell, BOSSES.matriarch.color),
    SPRITE_TARGETS.boss,
  ),
  juggernaut: sprite(
    220,
    190,
    (cell) => paintJuggernaut(cell, BOSSES.juggernaut.color),
    SPRITE_TARGETS.boss,
  ),
  prism: sprite(208, 184, (cell) => paintPrism(cell, BOSSES.prism.color), SPRITE_TARGETS.boss),
  maelstrom: sprite(
    224,
    224,
    (cell) => paintMaelstrom(cell, BOSSES.maelstrom.color),
    SPRITE_TARGETS.boss,
  ),
};
