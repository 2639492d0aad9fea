import { DENSITY, sprite } from '../recipe.ts';
import { paintJuggernaut } from './juggernaut.ts';
import { paintMaelstrom } from './maelstrom.ts';
import { paintMatriarch } from './matriarch.ts';
import { paintPrism } from './prism.ts';

const COLORS = { matriarch: 0xb6ff5a, juggernaut: 0xffa030, prism: 0x7fe3ff, maelstrom: 0xc07bff };

/** The bosses. */
export const BOSS_SPRITES = {
  matriarch: sprite(236, 200, (cell) => paintMatriarch(cell, COLORS.matriarch), DENSITY.boss),
  juggernaut: sprite(220, 190, (cell) => paintJuggernaut(cell, COLORS.juggernaut), DENSITY.boss),
  prism: sprite(208, 184, (cell) => paintPrism(cell, COLORS.prism), DENSITY.boss),
  maelstrom: sprite(224, 224, (cell) => paintMaelstrom(cell, COLORS.maelstrom), DENSITY.boss),
};
