/** A display's frames come a little early or late, and one that is barely early must not be dropped. */
const SLACK_MS = 1.5;

/** Tells, for each animation frame in turn, whether to run it under a cap of so many a second. */
export function createFrameCap(): (nowMs: number, cap: number | null) => boolean {
  let dueMs = -Infinity;
  return (nowMs, cap) => {
    if (cap === null) return true;
    if (nowMs < dueMs - SLACK_MS) return false;
    const interval = 1000 / cap;
    // Lateness is made up, so that the mean rate is the cap's on any display; a stall is not.
    dueMs = (nowMs - dueMs > interval ? nowMs : dueMs) + interval;
    return true;
  };
}
