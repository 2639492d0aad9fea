import { html, withAttributes } from '../../kit/dom.ts';
import { download } from '../../kit/download.ts';
import { preferred } from '../../kit/focus.ts';
import type { Widget } from '../../kit/live.ts';
import { button } from '../../kit/parts.ts';
import { describeProfile } from '../../profile/describe.ts';
import { parseProfile, type Profile, readProfileFile } from '../../profile/format.ts';
import type { Shell } from '../../shell.ts';
import { pageRow } from '../row.ts';

const NOTE =
  'Your progress lives in this browser alone. Export it to keep it safe, or to take it to another device. Importing keeps the present profile aside.';

/** The present profile is kept aside first. Where it cannot be, the player is asked. */
async function takeUp(shell: Shell, next: Profile): Promise<void> {
  const isKept = shell.store.keepCopy();
  const question = {
    title: 'Replace your progress?',
    text: `The present profile (${describeProfile(shell.store.profile)}) cannot be kept aside here, and would be lost.`,
    yes: 'Replace it',
    no: 'Cancel',
  };
  if (!isKept && !(await shell.ask(question))) return;
  shell.store.replace(next);
  shell.notify(`Profile loaded.${isKept ? ' The one before it is kept aside.' : ''}`);
}

async function importFile(shell: Shell, file: File): Promise<void> {
  const { profile, refusal } = await readProfileFile(file);
  if (profile) await takeUp(shell, profile);
  else shell.notify(`${file.name} ${refusal}. Nothing was changed.`);
}

function keptRow(shell: Shell, text: string, index: number): HTMLElement {
  const { profile, refusal } = parseProfile(text);
  const buttons = [button('Download', () => download(`starwake-kept-${index + 1}.json`, text))];
  if (profile) buttons.push(button('Restore', () => void takeUp(shell, profile)));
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
  const exportIt = (): void =>
    download('starwake-profile.json', `${JSON.stringify(store.profile, null, 2)}\n`);
  return {
    element,
    update: () =>
      element.replaceChildren(
        picker,
        html('p', 'setting-note', NOTE),
        pageRow(
          'Your profile',
          describeProfile(store.profile),
          preferred(button('Export', exportIt)),
          button('Import', () => picker.click()),
        ),
        ...store
          .listKept()
          .map((text, index) => keptRow(shell, text, index))
          .reverse(),
      ),
  };
}
