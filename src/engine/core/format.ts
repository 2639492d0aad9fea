// Made on first use: loading the locale's data takes milliseconds.
let compact: Intl.NumberFormat | undefined;

/** A number made short for display, alike in every locale: 950, 1.2K, 34.6M. */
export function formatNumber(value: number): string {
  compact ??= new Intl.NumberFormat('en', {
    notation: 'compact',
    maximumFractionDigits: 1,
    signDisplay: 'negative',
  });
  return compact.format(value);
}

/** The nearest whole number, with commas between its thousands. */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}
