import { getCapture } from '../../engine/capture/recorder.ts';
import type { Ui } from '../../ui/index.ts';
import { SAVE_CAPTURE } from '../play/save-capture.ts';

/** What to tell the player when a part of the game cannot start or go on. */
const FAILURES = {
  graphics: [
    'Starwake cannot draw here',
    'It needs WebGPU or WebGL2. Turn on hardware acceleration in the browser’s settings, update the browser or the graphics driver, and reload.',
  ],
  privacy: [
    'Starwake cannot draw here',
    'The browser’s protection against fingerprinting allows only textures that are too small for the game’s art. Turn it off for this site (in Firefox, it is privacy.resistFingerprinting), and reload.',
  ],
  lost: [
    'Starwake lost its graphics',
    'The GPU stopped and did not come back. Your saved runs are kept. Reload the page; if that does not help, restart the browser.',
  ],
  physics: [
    'Starwake did not finish loading',
    'Its physics engine did not start. Check the connection, make sure that WebAssembly is allowed, and reload.',
  ],
  download: [
    'Starwake did not finish loading',
    'A part of the game did not arrive. Check the connection, and reload.',
  ],
} as const;

/** Shows the advice for a failure, with its cause, and passes the error on. */
export function explain(ui: Ui, failure: keyof typeof FAILURES): (error: unknown) => never {
  return (error) => {
    const [title, advice] = FAILURES[failure];
    const cause = error instanceof Error ? error.message : String(error);
    ui.showFailure(title, `${advice} (${cause})`, getCapture() ? SAVE_CAPTURE : undefined);
    throw error;
  };
}
