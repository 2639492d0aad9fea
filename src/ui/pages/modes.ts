import { formatCount } from '../../engine/core/format.ts';
import { FIRST_MODE, type ModeId, MODES } from '../../game/content/modes.ts';
import { idsOf, rowOf } from '../../game/content/table.ts';
import { emblem, tinted } from '../art/emblem.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { preferred } from '../kit/focus.ts';
import { formatClock } from '../kit/format.ts';
import { button, scroller } from '../kit/parts.ts';
import { describeSave } from '../profile/describe.ts';
import type { ModeRecord } from '../profile/format.ts';
import { discardRun, recordOf, type SavedRun, savedRuns } from '../profile/progress.ts';
import type { Screen } from '../screens/screen.ts';
import type { Shell } from '../shell.ts';
import { page } from './page.ts';
import { pageRow } from './row.ts';

/** The colour of each mode. */
export const MODE_TINTS: Record<ModeId, string> = {
  standard: 'var(--cyan)',
  hard: 'var(--ember)',
  daily: 'var(--gold)',
  horde: 'var(--violet)',
};

function bestOf({ runs, fastestWin, kills }: ModeRecord): string {
  if (runs === 0) return 'Not flown yet';
  return fastestWin === null
    ? `Best ${formatCount(kills)} kills`
    : `Won in ${formatClock(fastestWin)}`;
}

function modeCard({ launcher, store }: Shell, id: ModeId): HTMLElement {
  const { name, description } = MODES[id];
  const element = html(
    'button',
    'mode panel',
    emblem(`${id}Mode`),
    html('span', 'mode-name', name),
    html('span', 'mode-line', description),
    html('span', 'mode-best label', bestOf(recordOf(store.profile, id))),
  );
  element.addEventListener('click', () => launcher.launch(id));
  withAttributes(element, { 'aria-label': name, 'aria-description': description });
  return preferred(tinted(element, MODE_TINTS[id]));
}

function savedRow(shell: Shell, run: SavedRun): HTMLElement {
  const discard = async (): Promise<void> => {
    const text = `${describeSave(run)} cannot be continued after this. Its salvage stays banked.`;
    if (await shell.ask({ title: 'Discard this run?', text, yes: 'Discard', no: 'Keep it' }))
      shell.store.update((profile) => discardRun(profile, run.id));
  };
  const { mode = FIRST_MODE, seed } = run.saved.runDef;
  return pageRow(
    describeSave(run),
    `${rowOf(MODES, mode).name}, seed ${seed}`,
    button('Continue', () => shell.launcher.resume(run.id)),
    button('Discard', () => void discard()),
  );
}

/** The modes, each of which launches at a press, over the runs that can be continued. */
export function createModes(shell: Shell): Screen {
  const body = scroller('Modes and saved runs', 'page-body');
  const element = page(shell, { name: 'Modes', className: 'modes is-veiled' }, body);

  function fill(): void {
    if (element.hidden) return;
    const saved = savedRuns(shell.store.profile).map((run) => savedRow(shell, run));
    body.replaceChildren(
      html('div', 'mode-cards', ...idsOf(MODES).map((id) => modeCard(shell, id))),
    );
    if (saved.length > 0) body.append(html('h3', 'label', 'Saved runs'), ...saved);
  }

  shell.store.subscribe(fill);
  return { element, open: fill };
}
