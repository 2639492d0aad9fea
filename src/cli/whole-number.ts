import { InvalidArgumentError } from 'commander';

/** Reads a flag's value as a whole number from `min` to `max`. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < min || Number(text) > max)
      throw new InvalidArgumentError(`Expected ${min} to ${max}.`);
    return Number(text);
  };
}
