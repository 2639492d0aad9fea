// What an exception costs the player, and what they are told of it.

import { getCapture } from '../../engine/capture/recorder.ts';
import { reportRenderError } from '../../engine/diag/index.ts';
import { endGame, setPaused } from '../../engine/run/lifecycle.ts';
import { isReplaying } from '../../engine/run/replay.ts';
import type { Ui } from '../../ui/index.ts';
import type { Runs } from './runs.ts';
import { SAVE_CAPTURE } from './save-capture.ts';

const TITLE = 'Something went wrong';
const CAPTURE_ADVICE = 'A capture of the run will help to mend it.';

/** Hears of an exception in one part of a frame. */
export type FaultHandler = (part: string, error: unknown) => void;

/** A fault in the rules holds the run for the player's choice. Any other is told once, and the run goes on. */
export function handleFaults(ui: Ui, runs: Runs): FaultHandler {
  /** By part, so that an exception that comes every frame is reported once. */
  const latest = new Map<string, string>();
  let isAsking = false;
  let hasTold = false;

  async function offerCapture(text: string, isUrgent: boolean): Promise<void> {
    const question = { title: TITLE, text: `${text} ${CAPTURE_ADVICE}`, isUrgent };
    if (await ui.ask({ ...question, yes: SAVE_CAPTURE.label, no: 'Close' })) SAVE_CAPTURE.act();
  }

  async function holdRun(error: unknown): Promise<void> {
    // A replay has a caption of its own.
    if (isAsking || isReplaying()) return;
    isAsking = true;
    setPaused(true);
    const goBack = runs.abandon();
    const cause = `The game’s rules failed (${String(error)}). Your saved runs are kept.`;
    if (!goBack) return offerCapture(cause, true).finally(() => (isAsking = false));
    const isWanted = await ui.ask({
      title: TITLE,
      text: `${cause} ${CAPTURE_ADVICE}`,
      yes: 'Load last save',
      no: 'Title',
      aside: SAVE_CAPTURE,
      isUrgent: true,
    });
    isAsking = false;
    // Half a step has been taken, so this state must never be flown on.
    if (isWanted) await goBack().catch(reportError);
    else endGame();
  }

  function tellOnce(error: unknown): void {
    if (hasTold) return;
    hasTold = true;
    ui.notify(`${TITLE}, but the run is safe. Pause to save a capture.`);
    void offerCapture(`A part of the game failed (${String(error)}). The run is safe.`, false);
  }

  // A pick of a card reaches the rules from a press, outside any frame. The engine reports those.
  window.addEventListener('error', ({ error }) => {
    if (error && getCapture()?.threw) void holdRun(error);
  });

  return (part, error) => {
    if (latest.get(part) !== String(error)) reportRenderError(part, error);
    latest.set(part, String(error));
    if (part === 'step') void holdRun(error);
    else tellOnce(error);
  };
}
