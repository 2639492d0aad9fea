import { CaptureError } from '../../engine/capture/file.ts';
import { game } from '../../engine/core/state/index.ts';
import { setPaused } from '../../engine/run/lifecycle.ts';
import { isReplaying } from '../../engine/run/replay.ts';
import { readRunCapture } from '../../game/capture.ts';
import { describeProfile } from '../../ui/profile/describe.ts';
import { NOT_A_PROFILE, readProfileFile } from '../../ui/profile/format.ts';
import { type Importer, importProfile } from '../../ui/profile/transfer.ts';
import { benchmark } from '../benchmark/activity.ts';
import { watchCapture } from './replays.ts';

const BUSY = 'Stop the benchmark first.';

/** Plays a capture that is dropped on the title, and offers to import a profile, once the game is `ready`. */
export function openDroppedFiles(root: HTMLElement, ready: Promise<void>, shell: Importer): void {
  const tell = (news: string): void => shell.notify(news);

  async function play(file: File): Promise<void> {
    const capture = await readRunCapture(file);
    if (benchmark.isRunning) return tell(BUSY);
    if (game.phase !== 'menu' && !isReplaying())
      return tell('Quit to the title to play a capture.');
    watchCapture(root, file.name, capture, tell);
  }

  async function open(file: File): Promise<void> {
    const [reading] = await Promise.all([readProfileFile(file), ready]);
    if (reading.refusal === NOT_A_PROFILE) return play(file);
    if (reading.profile) {
      if (benchmark.isRunning) return tell(BUSY);
      setPaused(true);
      const text = `${file.name} has ${describeProfile(reading.profile)}. It would take the place of your progress here.`;
      const question = { title: 'Import this profile?', text, yes: 'Import', no: 'Cancel' };
      if (!(await shell.ask({ ...question, isUrgent: true }))) return;
    }
    await importProfile(shell, file.name, reading);
  }

  // Left to itself, the browser would open a dropped file in place of the game.
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file).catch((error: unknown) =>
      tell(`${file.name}: ${error instanceof CaptureError ? error.message : 'It cannot be read.'}`),
    );
  });
}
