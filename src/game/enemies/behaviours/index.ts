import type { Enemy } from '../../../engine/core/state/index.ts';
import { boss } from '../../bosses/behaviour.ts';
import type { FoeId } from '../../content/bosses.ts';
import { rowOf } from '../../content/table.ts';
import { aegis, brood, fuse, lancer, leech, mite, nest, wraith } from './brawlers.ts';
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
  nest,
  matriarch: boss,
  juggernaut: boss,
  prism: boss,
  maelstrom: boss,
};

/** Whether an enemy is making an attack that it has forecast, and must be left on its mark. */
export function isCommitted(enemy: Enemy): boolean {
  return enemy.action !== 'advance' && rowOf(BEHAVIOURS, enemy.kind).isForecast === true;
}
