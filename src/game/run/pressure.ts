import { OVERTIME } from '../../engine/core/config/index.ts';
import { easeIn, lerp } from '../../engine/core/math/index.ts';
import { game } from '../../engine/core/state/index.ts';
import { HORDE_SECTOR, MAX_CROWD, type SectorDef, SECTORS } from '../content/sectors.ts';

/** The sector that the run is in. */
export function currentSector(): SectorDef {
  return game.isHorde ? HORDE_SECTOR : SECTORS[game.sector - 1]!;
}

/** The time by which enemies grow. Each sector sets it afresh, and overtime makes it race. */
export function threatSeconds(): number {
  return currentSector().headStart + game.sectorTime + OVERTIME.pace * game.overtime;
}

/** `threatSeconds`, held from the moment that overtime begins. */
export function secondsBeforeOvertime(): number {
  return currentSector().headStart + game.sectorTime - game.overtime;
}

/** How many enemies the director wants alive now. */
export function wantedCrowd(): number {
  const { from, to, seconds } = currentSector().crowd;
  const share = Math.min(1, game.sectorTime / seconds);
  const size = lerp(from, to, game.isHorde ? share * easeIn(share) : share);
  return Math.min(MAX_CROWD, size * game.worldKnobs.spawnRate);
}
