import { discardRun, type SavedRun, savedRuns } from '../../../game/career/runs.ts';
import { html } from '../../kit/dom.ts';
import { button } from '../../kit/parts.ts';
import { describeSave, detailSave } from '../../profile/describe.ts';
import type { Shell } from '../../shell.ts';
import { pageRow } from '../row.ts';

function savedRow(shell: Shell, run: SavedRun): HTMLElement {
  const discard = async (): Promise<void> => {
    const text = `${describeSave(run)} cannot be continued after this. Its salvage stays banked.`;
    if (await shell.ask({ title: 'Discard this run?', text, yes: 'Discard', no: 'Keep it' }))
      shell.store.update((profile) => discardRun(profile, run.id));
  };
  return pageRow(
    describeSave(run),
    detailSave(run),
    button('Continue', () => shell.launcher.resume(run.id)),
    button('Discard', () => void discard()),
  );
}

/** The runs that can be continued, under a heading; nothing if there are none. */
export function savedRows(shell: Shell): HTMLElement[] {
  const rows = savedRuns(shell.store.profile).map((run) => savedRow(shell, run));
  return rows.length > 0 ? [html('h3', 'label', 'Saved runs'), ...rows] : [];
}
