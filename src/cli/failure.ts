import { getSystemErrorMap, stripVTControlCharacters } from 'node:util';

/** One line that names a file and what went wrong with it, in the system's words if it has any. */
export function describeFailure(path: string, error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return `${path}: ${stripVTControlCharacters(getSystemErrorMap().get(errno)?.[1] ?? message)}`;
}
