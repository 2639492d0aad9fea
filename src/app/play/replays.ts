import type { Capture } from '../../engine/capture/capture.ts';
import { endGame } from '../../engine/run/lifecycle.ts';
import { isReplaying, playCapture } from '../../engine/run/replay.ts';
import { html, withAttributes } from '../../ui/kit/dom.ts';
import './replays.css';

/** Starts the capture on show again. */
let restart: (() => void) | undefined;

function leaveOnEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || !isReplaying()) return;
  event.stopImmediatePropagation();
  endGame();
}

/** Plays a capture under a caption in `root`. `tell` hears of one that cannot start. */
export function watchCapture(
  root: HTMLElement,
  name: string,
  capture: Capture,
  tell: (news: string) => void,
): void {
  const state = html('b', '', `Playing ${name}`);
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
    left() {
      caption.remove();
      restart = undefined;
    },
  });
  restart = () => watchCapture(root, name, capture, tell);
  window.addEventListener('keydown', leaveOnEscape, { capture: true });
}

/** Plays the capture on show from its start. One that a program started is left instead. */
export function watchAgain(): void {
  (restart ?? endGame)();
}
