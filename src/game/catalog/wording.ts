/** A share as a description gives it: 0.25 is "25%". */
export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
