import which from 'which';

/** The program that an environment variable names, or else the first of `candidates` that is installed. */
export function findProgram(variable: string, candidates: readonly string[]): string | undefined {
  const chosen = process.env[variable];
  const path = (chosen ? [chosen] : candidates)
    .map((name) => which.sync(name, { nothrow: true }))
    .find((found) => found !== null);
  if (chosen && !path)
    throw new Error(`${variable} is ${chosen}, which is not a program. Correct it, or unset it.`);
  return path;
}
