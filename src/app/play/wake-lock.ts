import { onChange } from '../../ui/kit/live.ts';

let held: Promise<WakeLockSentinel | void> | undefined;

/** Keeps the screen on, or lets it sleep. Hiding the page drops the lock, but also pauses the run. */
export const keepAwake = onChange((isWanted: boolean) => {
  void held?.then((lock) => lock?.release());
  // Plain HTTP has no wake lock, and a frame or a low battery refuses it.
  held = isWanted ? navigator.wakeLock?.request('screen').catch(() => {}) : undefined;
});
