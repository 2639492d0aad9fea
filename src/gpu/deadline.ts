/** The most that one animation frame counts toward a deadline. */
const MAX_FRAME_MS = 100;

/**
 * The promise's outcome, or a failure that names `what` if it has none within `ms`. Time counts only
 * while the page is painting: a GPU process that is busy for seconds, as it is on a cold shader
 * cache, holds up both back ends alike and says nothing against either.
 */
export function withDeadline<Value>(
  promise: Promise<Value>,
  ms: number,
  what: string,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    let left = ms;
    let last = performance.now();
    let request = requestAnimationFrame(function count(now) {
      left -= Math.min(MAX_FRAME_MS, now - last);
      last = now;
      if (left > 0) request = requestAnimationFrame(count);
      else reject(new Error(`${what} did not answer within ${ms / 1000} s`));
    });
    promise.then(resolve, reject).finally(() => cancelAnimationFrame(request));
  });
}

/** Lets the page do other work. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
