import { logError } from '../engine/diag/logs.ts';

/** Hears of an error, and of the pass or the device that it came from. */
export type ErrorHandler = (source: string, error: unknown) => void;

/** The text of anything that was thrown. */
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Logs every error. One that comes each frame reaches the console once. */
export function logErrors(): ErrorHandler {
  const latest = new Map<string, string>();
  return (source, error) => {
    const message = messageOf(error);
    logError(`${source}: ${message}`);
    if (latest.get(source) !== message) console.error(`Stage, in ${source}:`, error);
    latest.set(source, message);
  };
}
