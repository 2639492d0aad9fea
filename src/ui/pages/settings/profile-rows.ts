import { html, withAttributes } from '../../kit/dom.ts';
import { download } from '../../kit/download.ts';
import { preferred } from '../../kit/focus.ts';
import type { Widget } from '../../kit/live.ts';
import { button } from '../../kit/parts.ts';
import { describeProfile } from '../../profile/describe.ts';
import { eviction } from '../../profile/eviction.ts';
import { parseProfile, readProfileFile } from '../../profile/format.ts';
import { exportProfile, importProfile } from '../../profile/transfer.ts';
import type { Shell } from '../../shell.ts';
import { pageRow } from '../row.ts';

const NOTE =
  'Your progress lives in this browser alone. Export it to keep it safe, or to take it to another device. Importing keeps the present profile aside.';

const AT_RISK =
  'Safari does after seven days without a visit. Export it, or install the game from the browser’s menu.';

function evictionRows(): HTMLElement[] {
  if (!eviction.isPossible) return [];
  const install = eviction.install ? [button('Install', () => eviction.install?.())] : [];
  return [pageRow('This browser may clear your progress', AT_RISK, ...install)];
}

async function importFile(shell: Shell, file: File): Promise<void> {
  await importProfile(shell, file.name, await readProfileFile(file));
}

function keptRow(shell: Shell, text: string, index: number): HTMLElement {
  const reading = parseProfile(text);
  const { profile, refusal } = reading;
  const buttons = [button('Download', () => download(`starwake-kept-${index + 1}.json`, text))];
  if (profile)
    buttons.push(button('Restore', () => void importProfile(shell, 'The copy', reading)));
  return pageRow(
    `Kept aside ${index + 1}`,
    profile ? describeProfile(profile) : `It ${refusal}`,
    ...buttons,
  );
}

/** Export and import, over the saves that have been kept aside. */
export function createProfileRows(shell: Shell): Widget {
  const { store } = shell;
  const element = html('div', '');
  const picker = withAttributes(html('input', ''), {
    type: 'file',
    accept: '.json,application/json',
    hidden: '',
  });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) void importFile(shell, file);
    // Or the same file could not be picked twice.
    picker.value = '';
  });
  return {
    element,
    update: () =>
      element.replaceChildren(
        picker,
        html('p', 'setting-note', NOTE),
        pageRow(
          'Your profile',
          describeProfile(store.profile),
          preferred(button('Export', () => exportProfile(store.profile))),
          button('Import', () => picker.click()),
        ),
        ...evictionRows(),
        ...store
          .listKept()
          .map((text, index) => keptRow(shell, text, index))
          .reverse(),
      ),
  };
}
