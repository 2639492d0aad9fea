import { appendToLog, type DiagLogEntry, eventLog } from '../core/log.ts';
import { DIAG } from './config.ts';

export { diagEvent, type DiagLogEntry } from '../core/log.ts';

/** Both logs, oldest first, and the count of every error there has been. */
export const logs = { events: eventLog, errors: [] as DiagLogEntry[], errorCount: 0 };

/** Counts an error and adds it to the error log. */
export function logError(message: string): void {
  logs.errorCount++;
  appendToLog(logs.errors, DIAG.maxErrors, message);
}
