import { diagSetWoSubTimings, forEachDespiteErrors } from '../engine/index.ts';

/** Returns a function that runs the painters in order, and tells the profiler what each one took. */
export function timeWorldObjects(painters: Record<string, () => void>): () => void {
  const named = Object.entries(painters);
  const timings = Object.fromEntries(named.map(([name]) => [name, 0]));
  const clock = { beforeMs: 0 };
  const timePainter = ([name, paint]: (typeof named)[number]): void => {
    paint();
    const after = performance.now();
    timings[name] = after - clock.beforeMs;
    clock.beforeMs = after;
  };
  return () => {
    clock.beforeMs = performance.now();
    // A painter that throws must not take the ship and the threats out of the picture.
    forEachDespiteErrors(named, timePainter);
    diagSetWoSubTimings(timings);
  };
}
