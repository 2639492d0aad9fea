// Export and import, which the settings and a dropped file share.

import { game } from '../../engine/index.ts';
import { download } from '../kit/download.ts';
import type { Shell } from '../shell.ts';
import { describeProfile } from './describe.ts';
import { type Profile, type Reading, writeProfile } from './format.ts';

/** What an import needs of the interface. */
export type Importer = Pick<Shell, 'store' | 'launcher' | 'ask' | 'notify'>;

/** Downloads a profile as a file. */
export function exportProfile(profile: Profile): void {
  download('starwake-profile.json', `${writeProfile(profile)}\n`);
}

/**
 * Puts what was read from `source` in place of the profile, or says why it cannot. The present profile
 * is kept aside first, with any run in progress; where it cannot be, the player is asked.
 */
export async function importProfile(
  shell: Importer,
  source: string,
  { profile, damage, refusal }: Reading,
): Promise<void> {
  if (!profile) return shell.notify(`${source} ${refusal}. Nothing was changed.`);
  const isKept = shell.store.keepCopy();
  const question = {
    title: 'Replace your progress?',
    text: `The present profile (${describeProfile(shell.store.profile)}) cannot be kept aside here, and would be lost.`,
    yes: 'Replace it',
    no: 'Cancel',
  };
  if (!isKept && !(await shell.ask(question))) return;
  if (game.phase !== 'menu') shell.launcher.quit();
  shell.store.replace(profile);
  const without = damage ? `, without what was damaged: ${damage}` : '';
  shell.notify(`Profile loaded${without}.${isKept ? ' The one before it is kept aside.' : ''}`);
}
