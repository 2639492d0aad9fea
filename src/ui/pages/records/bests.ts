import { type ModeId, MODES } from '../../../content/index.ts';
import { formatCount } from '../../../engine/index.ts';
import { recordOf } from '../../../game/career/records.ts';
import type { Career, ModeRecord } from '../../../game/career/schema.ts';
import { idsOf } from '../../../game/catalog/table.ts';
import { emblem, tinted } from '../../art/emblem.ts';
import { html } from '../../kit/dom.ts';
import { formatClock } from '../../kit/format.ts';
import { namedValues } from '../../kit/parts.ts';
import { MODE_TINTS } from '../modes/cards.ts';

function recordRow(id: ModeId, record: ModeRecord): HTMLElement {
  const shown = (value: number | null, format: (value: number) => string): string =>
    value ? format(value) : '–';
  const row = html(
    'div',
    'record panel',
    html(
      'div',
      'record-head',
      emblem(`${id}Mode`),
      html('h3', '', MODES[id].name),
      html(
        'p',
        'record-score',
        html('span', 'label', 'Best score'),
        ' ',
        html('b', '', shown(record.score, formatCount)),
      ),
    ),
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
export function bestRows(career: Career): HTMLElement[] {
  return idsOf(MODES).map((id) => recordRow(id, recordOf(career, id)));
}
