import { writeCapture } from '../../engine/capture/file.ts';
import { getCapture } from '../../engine/capture/recorder.ts';
import { download } from '../../ui/kit/download.ts';
import type { Offer } from '../../ui/shell.ts';

/** Downloads the capture of the present run, or else of the last one. Before any, it does nothing. */
export async function saveCapture(): Promise<void> {
  const capture = getCapture();
  if (capture) download('starwake-capture.json', await writeCapture(capture));
}

/** The same, as a button on a message. */
export const SAVE_CAPTURE: Offer = { label: 'Save capture', act: () => void saveCapture() };
