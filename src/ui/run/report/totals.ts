import { SECTORS } from '../../../content/index.ts';
import { formatCount, formatNumber, game } from '../../../engine/index.ts';
import { voyage } from '../../../game/state.ts';
import { formatClock, formatSalvage } from '../../kit/format.ts';
import { namedValues } from '../../kit/parts.ts';

/** The run's totals so far. */
export function runTotals(): HTMLElement {
  return namedValues('totals', {
    Time: formatClock(game.time),
    Sector: game.isHorde ? '1' : `${voyage().sector}/${SECTORS.length}`,
    Missions: String(game.missionsWon),
    Salvage: formatSalvage(voyage().salvage),
    Level: String(game.level),
    Kills: formatCount(game.kills),
    Rams: formatCount(game.rams),
    Loops: formatCount(game.loops),
    'Best loop': formatCount(game.bestLoop),
    Elites: formatCount(game.eliteKills),
    'Best streak': formatCount(game.bestStreak),
    'Damage taken': formatNumber(Math.round(game.damageTaken)),
  });
}
