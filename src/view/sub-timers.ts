import { diagSetWoSubTimings } from '../engine/diag/index.ts';

/** Returns a function that runs the painters in order, and tells the profiler what each one took. */
export function timeWorldObjects(painters: Record<string, () => void>): () => void {
  const named = Object.entries(painters);
  const timings = Object.fromEntries(named.map(([name]) => [name, 0]));
  return () => {
    let before = performance.now();
    for (const [name, paint] of named) {
      paint();
      const after = performance.now();
      timings[name] = after - before;
      before = after;
    }
    diagSetWoSubTimings(timings);
  };
}
