import { InvalidArgumentError } from 'commander';

/** Reads a command-line value that must be a whole number from 1 up. */
export function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text))
    throw new InvalidArgumentError('Expected a whole number from 1 up.');
  return Number(text);
}
