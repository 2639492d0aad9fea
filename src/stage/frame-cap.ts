/** The display's interval is read from this many, so that dropped frames do not move it. */
const SAMPLES = 15;
/** A display that is this near to a multiple of the cap, as 119.88 Hz is, counts as one. */
const TOLERANCE = 1.04;

/** The mean of the middle third. A median alone would be a whole number where a browser rounds its clock. */
function middleMean(values: Float64Array): number {
  const third = values.length / 3;
  let sum = 0;
  values.sort();
  for (let i = third; i < 2 * third; i++) sum += values[i]!;
  return sum / third;
}

/**
 * Tells, for each animation frame in turn, whether to run it under a cap of so many a second. The rate
 * rises to a divisor of the display's, since any other would judder: a cap of 60 at 144 Hz gives 72.
 */
export function createFrameCap(): (nowMs: number, cap: number | null) => boolean {
  const intervals = new Float64Array(SAMPLES);
  let count = 0;
  let refreshMs = 1000 / 60;
  let lastMs = NaN;
  let ranMs = -Infinity;
  return (nowMs, cap) => {
    if (nowMs > lastMs) {
      intervals[count++ % SAMPLES] = nowMs - lastMs;
      if (count % SAMPLES === 0) refreshMs = middleMean(intervals);
    }
    lastMs = nowMs;
    const refreshes = cap === null ? 1 : Math.floor((TOLERANCE * 1000) / cap / refreshMs);
    if (refreshes > 1 && nowMs - ranMs < (refreshes - 0.5) * refreshMs) return false;
    ranMs = nowMs;
    return true;
  };
}
