/** A program's number as a uniform may hold it: 0 if it is not finite as a 32-bit float. */
export function finite(value: number): number {
  return Number.isFinite(Math.fround(value)) ? value : 0;
}
