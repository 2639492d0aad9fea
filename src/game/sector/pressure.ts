import { easeIn, game, lerp, OVERTIME } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import type { SectorDef } from '../catalog/rows.ts';
import { voyage } from '../state.ts';

/** The most enemies that the director ever keeps alive. */
export const MAX_CROWD = 20_000;

/** The sector that the run is in. */
export function currentSector(): SectorDef {
  return game.isHorde ? catalog.hordeSector : catalog.sectors[voyage().sector - 1]!;
}

/** The time by which enemies grow. Each sector sets it afresh, and overtime makes it race. */
export function threatSeconds(): number {
  return currentSector().headStart + voyage().sectorTime + OVERTIME.pace * game.overtime;
}

/** `threatSeconds`, held from the moment that overtime begins. */
export function secondsBeforeOvertime(): number {
  return currentSector().headStart + voyage().sectorTime - game.overtime;
}

/** How many enemies the director wants alive now. */
export function wantedCrowd(): number {
  const { from, to, seconds } = currentSector().crowd;
  const share = Math.min(1, voyage().sectorTime / seconds);
  const size = lerp(from, to, game.isHorde ? share * easeIn(share) : share);
  return Math.min(MAX_CROWD, size * game.worldKnobs.spawnRate);
}
