import type { FoeId } from '../../game/content/bosses.ts';
import { juggernaut } from './bosses/juggernaut.ts';
import { maelstrom } from './bosses/maelstrom.ts';
import { matriarch } from './bosses/matriarch.ts';
import { prism } from './bosses/prism.ts';
import * as brawlers from './brawlers.ts';
import * as gunners from './gunners.ts';
import type { FoeLook } from './look.ts';
import { nest } from './nest.ts';

/** The look of each enemy and boss: the export of the same name. */
export const FOE_LOOKS: Record<FoeId, FoeLook> = {
  ...brawlers,
  ...gunners,
  nest,
  matriarch,
  juggernaut,
  prism,
  maelstrom,
};
