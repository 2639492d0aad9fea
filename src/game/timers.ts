/** Runs a timer down by `seconds`. When it runs out, it restarts at `interval` and this is true. */
export function isDue<Timer extends string>(
  owner: Record<NoInfer<Timer>, number>,
  timer: Timer,
  seconds: number,
  interval: number,
): boolean {
  if ((owner[timer] -= seconds) >= 0) return false;
  owner[timer] = interval;
  return true;
}
