import { formatCount, formatNumber } from '../../engine/core/format.ts';
import { game } from '../../engine/core/state/index.ts';
import { SECTORS } from '../../game/content/sectors.ts';
import { html } from '../kit/dom.ts';
import { formatClock } from '../kit/format.ts';

/** The run's totals, for a `dl` of the class `totals`. */
export function listTotals(): HTMLElement[] {
  const totals = {
    Time: formatClock(game.time),
    Sector: game.isHorde ? '1' : `${game.sector}/${SECTORS.length}`,
    Missions: String(game.missionsWon),
    Salvage: formatCount(Math.floor(game.salvage)),
    Level: String(game.level),
    Kills: formatCount(game.kills),
    Rams: formatCount(game.rams),
    Elites: formatCount(game.eliteKills),
    'Best streak': formatCount(game.bestStreak),
    'Damage taken': formatNumber(Math.round(game.damageTaken)),
  };
  return Object.entries(totals).map(([name, value]) =>
    html('div', '', html('dt', 'label', name), html('dd', '', value)),
  );
}
