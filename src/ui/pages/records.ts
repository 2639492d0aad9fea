import { type ModeId, MODES } from '../../content/index.ts';
import { formatCount } from '../../engine/index.ts';
import { recordOf } from '../../game/career/records.ts';
import type { ModeRecord } from '../../game/career/schema.ts';
import { idsOf } from '../../game/catalog/table.ts';
import { emblem, tinted } from '../art/emblem.ts';
import { html } from '../kit/dom.ts';
import { formatClock } from '../kit/format.ts';
import { namedValues, scroller } from '../kit/parts.ts';
import type { Screen } from '../screens/screen.ts';
import type { Shell } from '../shell.ts';
import { MODE_TINTS } from './modes.ts';
import { page } from './page.ts';

function recordRow(id: ModeId, record: ModeRecord): HTMLElement {
  const shown = (value: number | null, format: (value: number) => string): string =>
    value ? format(value) : '–';
  const row = html(
    'div',
    'record panel',
    html('h3', '', emblem(`${id}Mode`), MODES[id].name),
    namedValues('page-figures', {
      Runs: shown(record.runs, formatCount),
      Wins: shown(record.wins, formatCount),
      'Top sector': shown(record.sector, formatCount),
      'Most kills': shown(record.kills, formatCount),
      Longest: shown(record.longest, formatClock),
      'Fastest win': shown(record.fastestWin, formatClock),
    }),
  );
  row.classList.toggle('is-unflown', record.runs === 0);
  return tinted(row, MODE_TINTS[id]);
}

/** The bests of each mode. */
export function createRecords(shell: Shell): Screen {
  const body = scroller('The bests of each mode', 'page-body');
  return {
    element: page(shell, { name: 'Records', className: 'records is-veiled' }, body),
    open: () =>
      body.replaceChildren(
        ...idsOf(MODES).map((id) => recordRow(id, recordOf(shell.store.profile, id))),
      ),
  };
}
