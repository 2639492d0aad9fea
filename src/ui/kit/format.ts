import { formatCount } from '../../engine/index.ts';

/** Seconds as m:ss. */
export function formatClock(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** Whole salvage, rounded down so that it never seems to cover a price that it does not. */
export function formatSalvage(amount: number): string {
  return formatCount(Math.floor(amount));
}
