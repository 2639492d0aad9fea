/** Refuses a wrong use of the API. The types rule most of them out, but not every caller has types. */
export function validate(holds: boolean, message: string): void {
  if (!holds) throw new TypeError(message);
}
