import { CaptureError } from '../../engine/capture/file.ts';
import { game } from '../../engine/core/state/index.ts';
import { endGame } from '../../engine/run/lifecycle.ts';
import { isReplaying, playCapture } from '../../engine/run/replay.ts';
import { readRunCapture } from '../../game/capture.ts';
import { html, withAttributes } from '../../ui/kit/dom.ts';
import './dropped-captures.css';

/** Whether a file may take the stage: a run of the player's own is never replaced. */
const isStageFree = (): boolean => game.phase === 'menu' || isReplaying();

function leaveOnEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || !isReplaying()) return;
  event.stopImmediatePropagation();
  endGame();
}

/** Plays any capture that is dropped on the title, once the game is `ready`. `tell` hears of a refusal. */
export function playDroppedCaptures(
  root: HTMLElement,
  ready: Promise<void>,
  tell: (news: string) => void,
): void {
  async function play(file: File): Promise<void> {
    const [capture] = await Promise.all([readRunCapture(file), ready]);
    if (!isStageFree()) return tell('Quit to the title to play a capture.');
    const state = html('b', '', `Playing ${file.name}`);
    const caption = html('p', 'replay', state, html('small', '', 'Escape leaves'));
    root.append(withAttributes(caption, { role: 'status', 'aria-label': 'Replay' }));
    playCapture(capture, {
      judged({ outcome, summary }) {
        caption.dataset.outcome = outcome;
        state.textContent = summary;
        // A run that could not start has already gone back to the title.
        if (isReplaying()) return;
        caption.remove();
        tell(summary);
      },
      left: () => caption.remove(),
    });
  }

  // Left to itself, the browser would open a dropped file in place of the game.
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    play(file).catch((error: unknown) =>
      tell(`${file.name}: ${error instanceof CaptureError ? error.message : 'It cannot be read.'}`),
    );
  });
  window.addEventListener('keydown', leaveOnEscape, { capture: true });
}
