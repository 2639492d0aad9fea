import { dailySeed, type ModeId, MODES } from '../../content/index.ts';
import { formatCount } from '../../engine/index.ts';
import { dailyRecordOf, recordOf } from '../../game/career/records.ts';
import { discardRun, type SavedRun, savedRuns } from '../../game/career/runs.ts';
import { idsOf } from '../../game/catalog/table.ts';
import { emblem, tinted } from '../art/emblem.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { preferred } from '../kit/focus.ts';
import { formatClock } from '../kit/format.ts';
import { button, scroller } from '../kit/parts.ts';
import { describeSave, detailSave } from '../profile/describe.ts';
import type { Profile } from '../profile/format.ts';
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

function bestOf(profile: Profile, mode: ModeId): string {
  const isDaily = mode === 'daily';
  const { runs, fastestWin, kills } = isDaily
    ? dailyRecordOf(profile, dailySeed(new Date()))
    : recordOf(profile, mode);
  if (runs === 0) return isDaily ? 'Not flown today' : 'Not flown yet';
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
    html('span', 'mode-best label', bestOf(store.profile, id)),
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
  return pageRow(
    describeSave(run),
    detailSave(run),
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
