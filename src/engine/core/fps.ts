const START_FPS = 60;
const WEIGHT = 0.05;

/** Frame times are averaged, not rates: one very short frame would swamp an average of rates. */
const smoothed = { seconds: 1 / START_FPS };

/** Counts a finished frame that took `seconds`. */
export function tickFps(seconds: number): void {
  if (seconds > 0 && Number.isFinite(seconds))
    smoothed.seconds += (seconds - smoothed.seconds) * WEIGHT;
}

/** The moving average of the frame rate. */
export function getSmoothedFps(): number {
  return 1 / smoothed.seconds;
}

/** Starts the average again at 60. */
export function resetSmoothedFps(): void {
  smoothed.seconds = 1 / START_FPS;
}
