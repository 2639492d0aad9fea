const START_FPS = 60;
const WEIGHT = 0.05;

/** Frame times are averaged, not rates: one very short frame would swamp an average of rates. */
let smoothedSeconds = 1 / START_FPS;

/** Counts a finished frame that took `seconds`. */
export function tickFps(seconds: number): void {
  if (seconds > 0 && Number.isFinite(seconds))
    smoothedSeconds += (seconds - smoothedSeconds) * WEIGHT;
}

/** The moving average of the frame rate. */
export function getSmoothedFps(): number {
  return 1 / smoothedSeconds;
}

/** Starts the average again at 60. */
export function resetSmoothedFps(): void {
  smoothedSeconds = 1 / START_FPS;
}
