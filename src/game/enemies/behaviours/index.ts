import { boss } from '../../bosses/behaviour.ts';
import type { FoeId } from '../../content/bosses.ts';
import { aegis, brood, fuse, lancer, leech, mite, wraith } from './brawlers.ts';
import { lobber, mender, needle, sower, spitter } from './gunners.ts';
import type { Behaviour } from './kit.ts';

/** The behaviour of each enemy and boss. */
export const BEHAVIOURS: Record<FoeId, Behaviour> = {
  mite,
  lancer,
  spitter,
  brood,
  fuse,
  aegis,
  lobber,
  leech,
  mender,
  needle,
  sower,
  wraith,
  matriarch: boss,
  juggernaut: boss,
  prism: boss,
  maelstrom: boss,
};
